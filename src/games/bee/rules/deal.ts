import { refusal } from '../../../refusal.ts';
import { t } from '../../../text.ts';
import { deckSize, walkDeck } from './decks.ts';
import { keyOf, type Player } from './saves.ts';
import type { Session } from './session.ts';
import { Length } from './word-format.ts';

const RECENT_SETS = 8;

export interface Dealt {
  code: string;
  /** How the decks have moved on. */
  change: Partial<Player>;
}

/** The next code. Each length has its own place in each deck; a change of length is why the latest sets are remembered. */
export function deal({ dictionary, player, saves, random, settings, language }: Session): Dealt {
  const length = settings.beeLength;
  const dealt = player.dealt.slice();
  const isOther =
    settings.anyLetters &&
    dealt[length + Length.Count] / deckSize(dictionary, true) <= dealt[length] / deckSize(dictionary, false);
  const place = length + (isOther ? Length.Count : 0);
  const seed = player.seed || 1 + random.below(99_999);
  let next: Dealt | undefined;
  dealt[place] = walkDeck(dictionary, isOther, length, seed * (length + 1), dealt[place], (code, letters) => {
    if (player.recent.indexOf(letters) >= 0 || saves.has(keyOf(language, code))) return false;
    next = { code, change: { seed, dealt, recent: `${player.recent} ${letters}`.slice(-8 * RECENT_SETS) } };
    return true;
  });
  if (!next) throw refusal(t`The word lists make no Bee of this kind.`);
  return next;
}
