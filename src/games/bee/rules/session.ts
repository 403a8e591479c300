import type { Random } from '../../../random.ts';
import type { SaveStore } from '../../../saves/store.ts';
import { type Bee, hasProgress, isFinished } from './bee.ts';
import type { Dictionary } from './dictionary.ts';
import { BEE_SAVE, keyOf, PLAYER_SAVE, type Player, playerKey } from './saves.ts';
import type { Length } from './word-format.ts';

/** What the handheld or the terminal provides. */
export interface Setup {
  dictionary: Dictionary;
  /** The dictionary's. Each language has its own Bees and statistics. */
  language: string;
  saves: SaveStore;
  random: Random;
  settings: { anyLetters: boolean; beeLength: Length };
}

/** A player's Bees, saved at every change. */
export interface Session extends Setup {
  player: Player;
  /** The one in play. It has no code if there is none yet. */
  bee: Bee;
  /** The next to be dealt, if it has been counted ahead. */
  upcoming?: Bee;
}

/** The Bee with these letters as it was left, or a blank one. */
export function loadBee({ saves, player, language }: Session, code: string): Bee {
  const bee = saves.load(keyOf(language, code), BEE_SAVE);
  return (!bee.code && code === player.code && player.untouched) || bee;
}

/** The session as it was saved. Its Bee may be missing, or counted in another dictionary: `begin.ts` sees to that. */
export function loadSession(setup: Setup): Session {
  const session = Object.assign({ player: setup.saves.load(playerKey(setup.language), PLAYER_SAVE) }, setup) as Session;
  session.bee = loadBee(session, session.player.code);
  return session;
}

/** Whether play can go straight on. `firstBee` is the code that a gift asks to have dealt first. */
export const canResume = ({ bee, player, dictionary }: Session, firstBee: string): boolean =>
  bee.stamp === dictionary.stamp && (!firstBee || firstBee === player.gift);

/** Such as `12/40`, or `12/40 +3` with bonus words. */
export const progressOf = ({ count, total, bonus }: Bee): string => `${count}/${total}${bonus ? ` +${bonus}` : ''}`;

export function storeBee({ saves, language }: Session, bee: Bee): void {
  saves.store(keyOf(language, bee.code), BEE_SAVE, bee, progressOf(bee), !isFinished(bee));
}

/** One write changes the player and says which Bee is in play. */
export function savePlayer(session: Session, change: Partial<Player>, bee = session.bee): void {
  const player = Object.assign({}, session.player, change, {
    code: bee.code,
    untouched: hasProgress(bee) ? undefined : bee,
  });
  session.saves.store(playerKey(session.language), PLAYER_SAVE, player, progressOf(bee), !isFinished(bee));
  session.player = player;
  session.bee = bee;
}

/** Saves a change to the Bee in play. If that is its first progress, call `shelve` soon after. */
export function saveBee(session: Session, bee: Bee): void {
  if (hasProgress(bee)) storeBee(session, bee);
  else savePlayer(session, {}, bee);
  session.bee = bee;
}
