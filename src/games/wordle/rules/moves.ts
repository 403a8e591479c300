import { markPlayed } from '../../../daily/days.ts';
import { t } from '../../../text.ts';
import { type SavedGame, store } from './progress.ts';
import { hardModeFault, isOver, type Round, Size } from './rules.ts';
import type { Progress } from './save.ts';
import { withResult } from './statistics.ts';
import type { WordList } from './word-list.ts';

/** Why a word is refused, if it is. The answer is always accepted, even after the list has dropped it. */
export function faultOf(words: WordList, round: Round, word: string): string | undefined {
  if (isOver(round)) return t`This game is over`;
  if (word.includes('?')) return t`Letters only`;
  if (word.length !== Size.Word) return word.length < Size.Word ? t`Not enough letters` : t`Too many letters`;
  if (round.guesses.indexOf(word) >= 0) return t`Already tried`;
  if (word !== round.answer && !words.accepts(word)) return t`Not in word list`;
  return round.hard ? hardModeFault(round, word) : undefined;
}

const withRound = ({ progress }: SavedGame, changes: Partial<Round>): Progress =>
  Object.assign({}, progress, { round: Object.assign({}, progress.round, changes) });

/** A move that may end the round. The round and its statistics are one write, so it counts exactly once. */
function move(game: SavedGame, changes: Partial<Round>): void {
  const progress = withRound(game, changes);
  const { round } = progress;
  if (isOver(round) && !round.practice) progress.statistics = withResult(progress.statistics, round);
  if (round.day !== undefined && round.guesses.length === 1) markPlayed(game.saves, round.day);
  store(game, progress);
}

/** Plays a word, or says why it is refused. */
export function guess(game: SavedGame, word: string): string | undefined {
  const { round } = game.progress;
  const fault = faultOf(game.words, round, word);
  if (!fault) move(game, { guesses: round.guesses.concat(word), typed: '' });
  return fault;
}

/** It counts as lost. */
export function giveUp(game: SavedGame): void {
  if (!isOver(game.progress.round)) move(game, { gaveUp: true, typed: '' });
}

/** Saves the round, with this as its half-typed row. */
export const keep = (game: SavedGame, typed: string): void => store(game, withRound(game, { typed }));
