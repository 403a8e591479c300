import { Rank } from './scoring.ts';

/** A Bee and the player's progress in it. This is also its save. */
export interface Bee {
  /** Counts the Bees played. */
  serial: number;
  /** The letters, key first. */
  code: string;
  /** The shortest required pangram, if there is one. */
  buzzword: string;
  /** Required words that are one: each spelling that the answers list, then the other. */
  spellings: string[];
  /** The stamp of the dictionary that the required words were counted in. */
  stamp: number;
  /** The required words, and their points. */
  total: number;
  points: number;
  /** How many required words, bonus words and pangrams have been found. */
  count: number;
  bonus: number;
  pangrams: number;
  longest: string;
  score: number;
  /** It never falls, even when an update adds words. */
  rank: number;
  /** The finds, as `finds.ts` keeps them. */
  packed: string;
  found: string;
  /** The word that hints are about, and how many of its letters they have shown. */
  hint: string;
  shown: number;
  /** Its answers have been shown. */
  ended: boolean;
  /** Of a daily Bee, as `daily/dates.ts` counts. */
  day?: number;
  /** It was played before and has left the shelf, so it does not count again. */
  practice?: boolean;
}

export const blankBee = (): Bee => ({
  serial: 0,
  code: '',
  buzzword: '',
  spellings: [],
  stamp: 0,
  total: 0,
  points: 0,
  count: 0,
  bonus: 0,
  pangrams: 0,
  longest: '',
  score: 0,
  rank: 0,
  packed: '',
  found: ' ',
  hint: '',
  shown: 0,
  ended: false,
});

/** Bees are never changed in place, so a save that fails changes nothing. */
export const changed = (bee: Bee, change: Partial<Bee>): Bee => Object.assign({}, bee, change);

export const isPlayed = (bee: Bee): boolean => bee.score > 0;

/** Whether there is anything to lose: a word, a hint, or the showing of its answers. Then it is on the shelf. */
export const hasProgress = (bee: Bee): boolean => bee.score > 0 || bee.ended || !!bee.hint;

export const isFinished = (bee: Bee): boolean => bee.ended || bee.rank === Rank.QueenBee;

export const hasWordsLeft = (bee: Bee): boolean => !bee.ended && bee.count < bee.total;
