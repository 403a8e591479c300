import type { Random } from '../../random.ts';
import type { SaveStore } from '../../saves/store.ts';
import type { Round } from './rules.ts';
import type { Statistics } from './statistics.ts';
import type { WordList } from './word-list.ts';

export const SAVE_VERSION = 1;

export const saveKey = (words: WordList): string => `wordle-${words.code}`;

/** The save of one language. A round's last guess and its statistics are one write, so it counts exactly once. */
export interface Progress {
  round: Round;
  /** Unfinished rounds that made way for a numbered puzzle. They come back before any new one. */
  waiting: Round[];
  /** The number last dealt. Dealing goes through the numbers in turn, so no answer repeats until all are used. */
  dealt: number;
  statistics: Statistics;
}

export const newRound = (number: number, answer: string, hard: boolean): Round => ({
  number,
  answer,
  hard,
  guesses: [],
  typed: '',
});

export function deal(words: WordList, after: number, hard: boolean): Pick<Progress, 'round' | 'dealt'> {
  const dealt = (after % words.answerCount) + 1;
  return { dealt, round: newRound(dealt, words.answer(dealt), hard) };
}

/** The saved progress, or a first round from a random place in the list. */
export function loadProgress(words: WordList, saves: SaveStore, random: Random): Progress {
  const statistics = { played: 0, streak: 0, bestStreak: 0, wins: [0, 0, 0, 0, 0, 0] };
  return (
    saves.load(saveKey(words), SAVE_VERSION) ||
    Object.assign(deal(words, random.below(words.answerCount), false), { waiting: [], statistics })
  );
}
