import { ALL_BITS, BITS_A_CHARACTER, bitsAround, hasBit } from '../../../bit-text.ts';
import { looksLikeDate, parseDate } from '../../../daily/dates.ts';
import { markPlayed } from '../../../daily/days.ts';
import { refusal } from '../../../refusal.ts';
import { t } from '../../../text.ts';
import { DAILY_CYCLE, dailyNumber, dailyNumberIn } from './daily.ts';
import { boardOf, isDayFinished, remember } from './past.ts';
import { dailiesIn, type SavedGame, store } from './progress.ts';
import { isOver, newRound, type Round } from './rules.ts';
import type { Past } from './save.ts';
import type { WordList } from './word-list.ts';

export const MAX_WAITING = 10;
/** Dealing leaves alone the dailies of so many days before today, which she may yet make up, and of a year after. */
const DAYS_BEHIND = 31;
const DAYS_AHEAD = 366;

/** A puzzle that is asked for. With neither a number nor a day, it is the next one. */
export interface Wanted {
  number?: number;
  day?: number;
  /** A finished puzzle is played as practice, in place of showing its board. */
  again?: boolean;
}

/** `text` is `'new'`, a date or a number. */
export function readWanted(words: WordList, text: string): Wanted {
  if (text === 'new') return {};
  if (looksLikeDate(text)) return { day: parseDate(text) };
  const number = +text;
  if (number >= 1 && number <= words.answerCount && number % 1 === 0) return { number };
  throw refusal(t.untranslated`A puzzle's number is a whole number from 1 to ${words.answerCount}.`);
}

/**
 * The next number in turn that is no daily, and neither finished nor begun. When there is none, a daily that has gone
 * by, the latest first. When there is none of those either, simply the next, for practice.
 */
function deal({ words, progress }: SavedGame, { done }: Past, begun: Round[], today: () => number): number {
  const dailies = dailiesIn(words);
  const count = words.answerCount - dailies;
  const after = Math.max(0, progress.dealt - dailies);
  const isFree = (number: number): boolean => !hasBit(done, number) && !begun.some((round) => round.number === number);
  for (let step = 0; step < count; step++) {
    const number = dailies + ((after + step) % count) + 1;
    if (isFree(number)) return number;
    if (bitsAround(done, number) === ALL_BITS) step += BITS_A_CHARACTER - 1 - (number % BITS_A_CHARACTER);
  }
  const latest = dailies && today() - DAYS_BEHIND;
  for (let back = 1; dailies && back < DAILY_CYCLE - DAYS_BEHIND - DAYS_AHEAD; back++)
    if (isFree(dailyNumber(latest - back))) return dailyNumber(latest - back);
  return dailies + (after % count) + 1;
}

/** Goes on to another round. The one that is left waits, if it is unfinished, and comes back before any new one. */
export function begin(game: SavedGame, { number: asked, day, again }: Wanted, today: () => number): void {
  const { words } = game;
  const { round: left, hard, statistics } = game.progress;
  let { waiting, dealt } = game.progress;
  const wanted = day === undefined ? asked : dailyNumberIn(words, day);
  const past = remember(game);
  // A dealt round waits even if untouched, so that a visit to the daily skips no word.
  if (
    !isOver(left) &&
    (left.guesses.length || left.typed || (wanted && left.number === dealt) || wanted === left.number)
  )
    waiting = waiting.concat(left);
  let number = wanted || (isOver(left) && waiting.length ? waiting[waiting.length - 1].number : 0);
  if (!number) {
    dealt = deal(game, past, waiting, today);
    number = dealt;
  }
  const resumed = waiting.find((other) => other.number === number);
  waiting = waiting.filter((other) => other !== resumed);
  if (waiting.length > MAX_WAITING) throw refusal(t`Finish a game first: ${MAX_WAITING} others are waiting already.`);
  const isFinished = day === undefined ? hasBit(past.done, number) : isDayFinished(game, past, day);
  const found = resumed || (wanted && isFinished && !again && boardOf(past, number));
  const round = Object.assign({}, found || newRound(number, words.answer(number), hard));
  if (!round.guesses.length) round.hard = hard;
  if (!found && isFinished) round.practice = true;
  if (day !== undefined) round.day = day;
  if (day !== undefined && round.guesses.length) markPlayed(game.saves, day);
  store(game, { round, waiting, dealt, hard, statistics });
}
