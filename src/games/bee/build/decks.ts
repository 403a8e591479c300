import { toSevenBits } from '../../../asset.ts';
import { createRandom } from '../../../random.ts';
import { setOf } from '../rules/letters.ts';
import { Table } from '../rules/word-format.ts';
import { bitsOf } from './cores.ts';
import { findHives } from './hives.ts';
import type { Lists } from './lists.ts';

/** Flash has room for only so many sets. */
const MOST_SETS = { classic: 1400, other: 1200 };
/** A smaller deck could hold only sets that were dealt lately. Without one, any letters deals classic Bees. */
const FEWEST_OTHER_SETS = 100;
/** Each rarer letter doubles the groups that are read to count a Bee, so sets with more are the first to be left out. */
const MOST_GROUP_LETTERS = 4;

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
    const isQuick = bitsOf(setOf(letters, alphabet) >> Table.LineBits).length <= MOST_GROUP_LETTERS;
    return bits ? { isClassic, isQuick, bytes: [...numberOf(letters), ...toSevenBits(bits, 2)] } : [];
  });
  function deckOf(isClassic: boolean, size: number): typeof entries {
    const all = shuffled(entries.filter((entry) => entry.isClassic === isClassic));
    const kept = new Set(all.toSorted((one, other) => +other.isQuick - +one.isQuick).slice(0, size));
    return all.filter((entry) => kept.has(entry));
  }
  const classic = deckOf(true, MOST_SETS.classic);
  const others = deckOf(false, MOST_SETS.other);
  const other = others.length < FEWEST_OTHER_SETS ? [] : others;
  const days = lists.dailies.flatMap((code) => [...numberOf(code), [...code].sort().indexOf(code[0])]);
  const bytes = [...classic, ...other].flatMap((entry) => entry.bytes).concat(days);
  return { bytes, classicSets: classic.length, otherSets: other.length };
}
