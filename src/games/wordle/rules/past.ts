import { hasBit, withBit } from '../../../bit-text.ts';
import { Day } from '../../../daily/dates.ts';
import { DAILY_CYCLE, dailyNumberIn } from './daily.ts';
import { dailiesIn, type SavedGame } from './progress.ts';
import { isOver, newRound, type Round } from './rules.ts';
import { PAST_SAVE, type Past, pastKey } from './save.ts';

const MAX_BOARDS = 14;

export const loadPast = ({ saves, key }: SavedGame): Past => saves.load(pastKey(key), PAST_SAVE);

/** Once the dailies have come round, each date is a fresh puzzle although its number is not. */
export const isDayFinished = ({ words }: SavedGame, { done, days }: Past, day: number): boolean =>
  hasBit(days, day) ||
  (day < Day.Launch + DAILY_CYCLE && !!dailiesIn(words) && hasBit(done, dailyNumberIn(words, day)));

/** Notes a puzzle as finished, so that it never counts again. Returns the past as it then is. */
export function addToPast(game: SavedGame, { number, day, hard, answer, guesses }: Round): Past {
  const past = loadPast(game);
  if (day === undefined ? hasBit(past.done, number) : hasBit(past.days, day)) return past;
  const board = guesses.length ? [number + (hard ? '*' : ''), answer].concat(guesses).join(' ') : [];
  const longer = {
    done: withBit(past.done, number),
    days: withBit(past.days, day ?? -1),
    boards: past.boards
      .filter((other) => parseInt(other, 10) !== number)
      .concat(board)
      .slice(-MAX_BOARDS),
  };
  game.saves.store(pastKey(game.key), PAST_SAVE, longer);
  return longer;
}

/** Adds the current round to the past, if it is finished and has counted. */
export function remember(game: SavedGame): Past {
  const { round } = game.progress;
  return isOver(round) && !round.practice ? addToPast(game, round) : loadPast(game);
}

/** A finished round, if it is among the latest. */
export function boardOf({ boards }: Past, number: number): Round | undefined {
  const board = boards.find((other) => parseInt(other, 10) === number);
  if (!board) return undefined;
  const parts = board.split(' ');
  const round = Object.assign(newRound(number, parts[1], board.includes('*')), { guesses: parts.slice(2) });
  if (!isOver(round)) round.gaveUp = true;
  return round;
}
