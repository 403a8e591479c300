import type { BitText } from '../../../bit-text.ts';
import { expect, expectShape } from '../../../saves/shape.ts';
import type { SaveKind } from '../../../saves/store.ts';
import { type Round, Size } from './rules.ts';
import type { Statistics } from './statistics.ts';

/** The save of one word list. */
export interface Progress {
  round: Round;
  /** Unfinished rounds that made way for another. They come back before any new one. */
  waiting: Round[];
  /** The number last dealt. Dealing goes through the numbers in turn. */
  dealt: number;
  /** For each round that has no guess yet. */
  hard: boolean;
  statistics: Statistics;
}

function checkRound({ answer, guesses, typed, day = 0 }: Round): void {
  expect(day === (day | 0));
  const words = guesses.concat(answer);
  expect(guesses.length <= Size.Guesses && words.every((word) => word.length === Size.Word));
  expect(typed.length <= Size.Word && !/[^A-_]/.test(words.join('') + typed));
}

/** A fresh one is undefined, as a first round needs a word list. Version 2 added `hard`, and 3 a round's `day` and `gaveUp`. */
export const WORDLE_SAVE: SaveKind<Progress | undefined> = {
  version: 3,
  fresh: () => undefined,
  read(raw: unknown, version: number): Progress {
    const round = { number: 0, answer: '', hard: false, guesses: [''], typed: '' };
    const statistics = { played: 0, streak: 0, bestStreak: 0, wins: [0] };
    const progress = expectShape(raw, { round, waiting: [round], dealt: 0, statistics }) as Progress;
    progress.waiting.concat(progress.round).forEach(checkRound);
    expect(progress.statistics.wins.length === Size.Guesses && progress.dealt >= 0 && !(progress.dealt % 1));
    progress.hard = version < 2 ? progress.round.hard : !!progress.hard;
    return progress;
  },
};

/** The finished puzzles of a list. They have a save of their own, so that the one written at each letter stays small. */
export interface Past {
  /** Their numbers, and the days whose daily is among them. */
  done: BitText;
  days: BitText;
  /** The latest boards, each as its number (with a star in hard mode), answer and guesses, with spaces between. */
  boards: string[];
}

export const pastKey = (key: string): string => `${key}-past`;

/** Version 1 had no `days`. */
export const PAST_SAVE: SaveKind<Past> = {
  version: 2,
  fresh: () => ({ done: '', days: '', boards: [] }),
  read(raw: unknown): Past {
    const past = expectShape(Object.assign({ days: '' }, raw), { done: '', days: '', boards: [''] });
    expect(past.boards.every((board) => /^\d+\*?( [A-_]{5}){2,7}$/.test(board)));
    return past;
  },
};

export const isPastKey = (key: string): boolean => /-.+-past$/.test(key);
