import { expectShape } from '../saves/shape.ts';
import type { SaveKind } from '../saves/store.ts';
import type { SaveRules } from '../shell/game.ts';

/** The best score, under the game's id. */
export const BEST_SAVE: SaveKind<number> = { version: 1, fresh: () => 0, read: (raw) => expectShape(raw, 0) };

/** The `saves.ts` of a game in rounds. */
const rules: SaveRules = { kindOf: (key) => (key.includes('-') ? undefined : BEST_SAVE) };

export default rules;
