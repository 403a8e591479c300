import { toSevenBits } from '../../../asset.ts';
import { createRandom } from '../../../random.ts';
import { setOf } from '../rules/letters.ts';
import { bitsOf } from './cores.ts';
import { findHives } from './hives.ts';
import type { Lists } from './lists.ts';

/** Flash has room for only so many sets. */
const MOST_SETS = { classic: 1400, other: 1200 };

export interface Decks {
  bytes: number[];
  classicSets: number;
  otherSets: number;
}

export function shuffled<Item>(items: Item[]): Item[] {
  const random = createRandom(1);
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]);
}

const binomial = (size: number, chosen: number): number =>
  chosen ? (binomial(size - 1, chosen - 1) * size) / chosen : 1;

/** The decks and the dailies of `word-format.ts`. The decks leave the dailies out, so that dealing spoils none. */
export function packDecks(lists: Lists, alphabet: string): Decks {
  // A set's number in the combinatorial number system.
  const numberOf = (letters: string): number[] =>
    toSevenBits(
      bitsOf(setOf(letters, alphabet)).reduce((sum, bit, index) => sum + binomial(bit, index + 1), 0),
      3,
    );
  const dailies = new Set(lists.dailies);
  const entries = findHives(lists).flatMap(({ letters, isClassic, lengths }) => {
    let bits = 0;
    lengths.forEach((length, key) => {
      if (length !== undefined && !dailies.has(letters[key] + letters.replace(letters[key], '')))
        bits |= (length + 1) << (2 * key);
    });
    return bits ? { isClassic, bytes: [...numberOf(letters), ...toSevenBits(bits, 2)] } : [];
  });
  const classic = shuffled(entries.filter(({ isClassic }) => isClassic)).slice(0, MOST_SETS.classic);
  const other = shuffled(entries.filter(({ isClassic }) => !isClassic)).slice(0, MOST_SETS.other);
  const days = lists.dailies.flatMap((code) => [...numberOf(code), [...code].sort().indexOf(code[0])]);
  const bytes = [...classic, ...other].flatMap((entry) => entry.bytes).concat(days);
  return { bytes, classicSets: classic.length, otherSets: other.length };
}
