import type { Random } from '../../../random.ts';
import { type Bee, changed } from './bee.ts';
import { isPangram } from './scoring.ts';

/** How many words are left, by their start and length. */
export interface HintCounts {
  /** By first letter and length, such as `c4`; by first letter alone; and by length alone. */
  grid: Record<string, number>;
  /** By their first two letters. */
  starts: Record<string, number>;
  total: number;
  pangrams: number;
}

export const noHints = (): HintCounts => ({ grid: {}, starts: {}, total: 0, pangrams: 0 });

export function countHints(counts: HintCounts, words: string[], code: string): HintCounts {
  const { grid, starts } = counts;
  words.forEach((word) => {
    const letter = word[0];
    const start = letter + word[1];
    grid[letter + word.length] = (grid[letter + word.length] || 0) + 1;
    grid[letter] = (grid[letter] || 0) + 1;
    grid[word.length] = (grid[word.length] || 0) + 1;
    starts[start] = (starts[start] || 0) + 1;
    if (isPangram(word, code)) counts.pangrams++;
  });
  counts.total += words.length;
  return counts;
}

/** The first letters and the lengths that still have words. */
export function hintAxes({ grid }: HintCounts, code: string): { letters: string[]; lengths: number[] } {
  return {
    letters: code
      .split('')
      .filter((letter) => grid[letter])
      .sort(),
    lengths: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15].filter((length) => grid[length]),
  };
}

/** Such as `co` and 12, in alphabetical order. */
export function twoLetterStarts({ starts }: HintCounts): [string, number][] {
  return Object.keys(starts)
    .sort()
    .map((start) => [start, starts[start]]);
}

/** Hints stay with one of the `missing` words, each between spaces, until it is found. This shows `more` of it. */
export function withHint(bee: Bee, missing: string, random: Random, more: number): Bee {
  const goesOn = missing.indexOf(` ${bee.hint} `) >= 0;
  const start = missing.lastIndexOf(' ', random.below(missing.length - 1)) + 1;
  const hint = goesOn ? bee.hint : missing.slice(start, missing.indexOf(' ', start));
  return changed(bee, { hint, shown: Math.min(hint.length, (goesOn ? bee.shown : 0) + more) });
}

/** Such as `co....`. */
export const hintedWord = ({ hint, shown }: Bee): string => hint.slice(0, shown).padEnd(hint.length, '.');
