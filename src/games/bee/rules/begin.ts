import { looksLikeDate, parseDate } from '../../../daily/dates.ts';
import { markPlayed } from '../../../daily/days.ts';
import { refusal } from '../../../refusal.ts';
import { codeFaultText, noWordsText } from '../text.ts';
import { fromLetters, isLetter, toLetters } from './alphabet.ts';
import { type Bee, changed, hasProgress, isPlayed } from './bee.ts';
import { type Dealt, deal } from './deal.ts';
import { dailyCode } from './decks.ts';
import { migrate } from './first-release.lazy.ts';
import { sortedCode } from './letters.ts';
import { wasPlayed } from './past.ts';
import { createBee } from './puzzle.ts';
import { recount } from './recount.ts';
import { FIRST_RELEASE_KEYS, type Player } from './saves.ts';
import { Limit } from './scoring.ts';
import { canResume, loadBee, loadSession, type Session, type Setup, savePlayer, storeBee } from './session.ts';
import { withBee } from './statistics.ts';

/** A Bee that is ready to come into play, and what that changes. */
export interface Choice {
  bee: Bee;
  change: Partial<Player>;
}

/** The Bee with this code: as she left it, counted in today's dictionary, or else a fresh one. Nothing is saved. */
export function findBee(session: Session, code: string): Bee {
  const { dictionary, upcoming } = session;
  const bee = sortedCode(code) === sortedCode(session.bee.code) ? session.bee : loadBee(session, code);
  if (bee.code) return bee.stamp === dictionary.stamp ? bee : recount(dictionary, bee);
  const fresh = upcoming && upcoming.code === code ? upcoming : createBee(dictionary, code);
  if (!fresh.total) throw refusal(noWordsText(fromLetters(code, session.language)));
  if (wasPlayed(session, code)) fresh.practice = true;
  return fresh;
}

/** Counts the next Bee of the deck, which is most of the work of dealing it. */
export function countAhead(session: Session): void {
  try {
    session.upcoming = findBee(session, deal(session).code);
  } catch {
    // Dealing will meet the same fault, when she is there to be told.
  }
}

/** A code as a person typed it, or a refusal. */
export function readCode({ language }: Session, typed: string): string {
  const code = toLetters(typed, language);
  const isCode = code.split('').every((letter, at) => isLetter(letter, language) && code.indexOf(letter) === at);
  if (code.length !== Limit.Letters || !isCode) throw refusal(codeFaultText());
  return code;
}

/** `wanted` is `'new'`, `'undo'` for the Bee before, a date, or a typed code. Nothing changes until `begin`. */
export function chooseBee(session: Session, wanted: string): Choice {
  const { player, bee: leaving } = session;
  const day = looksLikeDate(wanted) ? parseDate(wanted) : undefined;
  const { code, change }: Dealt = wanted === 'new' ? deal(session) : { code: '', change: {} };
  const named = (): string => (wanted === 'undo' ? player.previous || player.code : readCode(session, wanted));
  let bee = findBee(session, code || (day === undefined ? named() : dailyCode(session.dictionary, day)));
  if (day !== undefined) bee = changed(bee, { day });
  if (sortedCode(bee.code) === sortedCode(leaving.code)) return { bee, change };

  // The totals hold every Bee but the one in play. What comes out of them must be what went in, before any recount.
  const totals = withBee(player.totals, leaving, 1);
  if (!isPlayed(bee)) bee = changed(bee, { serial: totals.played + 1 });
  const counted = isPlayed(bee) ? loadBee(session, bee.code) : bee;
  return { bee, change: Object.assign(change, { totals: withBee(totals, counted, -1), previous: leaving.code }) };
}

export function begin(session: Session, { bee, change }: Choice): void {
  if (isPlayed(bee) && bee.day !== undefined) markPlayed(session.saves, bee.day);
  savePlayer(session, change, bee);
  // This makes it the shelf's latest.
  if (hasProgress(bee)) storeBee(session, bee);
}

/** For a session that cannot simply resume. `firstBee`, a gift's, is dealt once. */
export function beginSession(session: Session, wanted: string | undefined, firstBee: string): void {
  const { language, saves } = session;
  if (language === 'en' && FIRST_RELEASE_KEYS.some((key) => saves.has(key))) migrate(session);
  const gift = wanted === undefined && firstBee !== session.player.gift ? firstBee : '';
  const choice = chooseBee(session, wanted ?? (gift || fromLetters(session.bee.code, language) || 'new'));
  if (gift) choice.change.gift = gift;
  begin(session, choice);
}

/** Resumes the last Bee, or begins the one that is wanted. */
export function openSession(setup: Setup, wanted?: string, firstBee = ''): Session {
  const session = loadSession(setup);
  if (wanted !== undefined || !canResume(session, firstBee)) beginSession(session, wanted, firstBee);
  return session;
}
