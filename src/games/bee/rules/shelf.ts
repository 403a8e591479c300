import { markPlayed } from '../../../daily/days.ts';
import type { Summary } from '../../../saves/store.ts';
import { fromKeyLetters } from './alphabet.ts';
import { type Bee, changed, hasProgress, isPlayed } from './bee.ts';
import { sortedCode } from './letters.ts';
import { remember } from './past.ts';
import { playerKey } from './saves.ts';
import { Limit } from './scoring.ts';
import { type Session, saveBee, savePlayer, storeBee } from './session.ts';

/** The last 20 played, beside the one in play. */
export const SHELF_SIZE = 21;

/** The saves of the Bees that have progress, the last touched first. One that is not to be resumed is finished. */
export function shelved({ saves, language }: Session): Summary[] {
  const home = playerKey(language);
  return saves.list(home).filter(({ key }) => key.length === home.length + 1 + Limit.Letters);
}

export const codeOf = ({ language }: Session, { key }: Summary): string =>
  fromKeyLetters(key.slice(-Limit.Letters), language);

/** The Bee that has been untouched longest, if the shelf has more than `size`. It is never the one in play. */
function oldestBeyond(session: Session, size: number): Summary | undefined {
  const all = shelved(session);
  return all.length > size
    ? all.reverse().find((save) => codeOf(session, save) !== sortedCode(session.bee.code))
    : undefined;
}

/** The code of the Bee that one more would push off the shelf, or an empty text. */
export function nextToLeave(session: Session): string {
  const oldest = oldestBeyond(session, SHELF_SIZE - 1);
  return oldest ? codeOf(session, oldest) : '';
}

/**
 * Does what follows from a Bee's first progress, or its first word. It marks a daily Bee's day as played, and lets the
 * oldest Bee go from a shelf that is too full. Doing it twice does no harm, so it also mends a power cut.
 */
export function shelve(session: Session): void {
  const { bee, saves } = session;
  if (isPlayed(bee) && bee.day !== undefined) markPlayed(saves, bee.day);
  const oldest = oldestBeyond(session, SHELF_SIZE);
  if (!oldest) return;
  // A Bee with nothing but a hint has not counted yet.
  if (!oldest.resume || !/^0\/\d+$/.test(oldest.note)) remember(session, codeOf(session, oldest));
  saves.remove(oldest.key);
  // The launcher and power-on go by the game's last save.
  saveBee(session, bee);
  shelve(session);
}

/** Saves a Bee that may not be the one in play, with its answers shown. */
export function end(session: Session, bee: Bee): void {
  const ended = changed(bee, { ended: true });
  if (sortedCode(bee.code) === sortedCode(session.bee.code)) {
    saveBee(session, ended);
  } else {
    storeBee(session, ended);
    // The Bee in play, if there is one yet, stays the game's last save.
    if (hasProgress(session.bee)) storeBee(session, session.bee);
    else if (session.bee.code) savePlayer(session, {});
  }
  if (!hasProgress(bee)) shelve(session);
}
