import { lettersOf, setOf } from '../rules/letters.ts';
import { Limit } from '../rules/scoring.ts';
import { Length } from '../rules/word-format.ts';
import type { Classic, Lists } from './lists.ts';

/** The fewest required words of each `Length`, and one more than the most of a long Bee. */
export const LENGTH_STARTS = [20, 31, 56, 81];

/** Seven letters that have a required pangram, and no grim one. */
export interface Hive {
  /** In alphabetical order. */
  letters: string;
  pangrams: string[];
  isClassic: boolean;
  /** With each letter as the key: the puzzle's `Length`, or undefined if it is not fit to be dealt. */
  lengths: (Length | undefined)[];
}

export function isClassic(letters: string, { without, atMost }: Classic): boolean {
  const countOf = (some: string): number => [...some].filter((letter) => letters.includes(letter)).length;
  return !countOf(without) && atMost.every(({ count, of }) => countOf(of) <= count);
}

function lengthOf(count: number): Length | undefined {
  const length = LENGTH_STARTS.findLastIndex((start) => count >= start);
  return length >= 0 && length < Length.Count ? length : undefined;
}

/** Every set of letters that a Bee could be dealt from, in the order of their first pangrams. */
export function findHives({ required, spellings, grimStarts, classic }: Omit<Lists, 'dailies'>): Hive[] {
  const bySet = (word: string): number => setOf(word);
  const groups = Map.groupBy(required, bySet);
  const tiresome = Map.groupBy(
    required.filter((word) => classic.tiresomeEndings?.some((ending) => word.endsWith(ending))),
    bySet,
  );
  const pairs = Map.groupBy(spellings, (pair) => setOf(pair.join('')));
  const hives: Hive[] = [];

  for (const [whole, pangrams] of groups) {
    const letters = lettersOf(whole);
    if (letters.length !== Limit.Letters) continue;
    if (pangrams.some((word) => grimStarts.some((start) => word.startsWith(start)))) continue;
    const keys = [...letters].map((letter) => ({ letter, bit: setOf(letter), count: 0, forms: 0 }));
    for (let set = whole; set; set = (set - 1) & whole) {
      const count = groups.get(set)?.length ?? 0;
      const forms = tiresome.get(set)?.length ?? 0;
      const twice = pairs.get(set) ?? [];
      for (const key of count || twice.length ? keys : []) {
        if (!(set & key.bit)) continue;
        key.count += count - twice.filter((pair) => pair.every((word) => word.includes(key.letter))).length;
        key.forms += forms;
      }
    }
    const hasClassicLetters = isClassic(letters, classic);
    const lengths = keys.map(({ letter, count, forms }) =>
      classic.neverKey.includes(letter) || (hasClassicLetters && 3 * forms > count) ? undefined : lengthOf(count),
    );
    hives.push({ letters, pangrams, isClassic: hasClassicLetters, lengths });
  }
  return hives;
}
