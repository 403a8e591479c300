import { expectShape } from '../../../src/saves/shape.ts';
import type { SaveKind } from '../../../src/saves/store.ts';
import type { SaveRules } from '../../../src/shell/game.ts';
import type { State } from './rules.ts';

/** The name of the game's folder. Any other save of this game starts with it and a dash. */
export const KEY = 'template';

/** With no light on, the puzzle has not been dealt yet. */
const fresh = (): State => ({ puzzle: 0, lights: 0, moves: 0 });

/** Raise the version when `State` changes, and convert older states in `read`. */
export const SAVE: SaveKind<State> = { version: 1, fresh, read: (raw) => expectShape(raw, fresh()) };

/** Lets the shell check a backup before it restores it. */
const rules: SaveRules = { kindOf: () => SAVE };

export default rules;
