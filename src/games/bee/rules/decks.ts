import { fromSevenBits, readBytes } from '../../../asset.ts';
import type { Dictionary } from './dictionary.ts';
import { Limit } from './scoring.ts';
import { Deck, Layout, type Length } from './word-format.ts';

const ENTRIES_A_READ = 16;

/** The letters, in alphabetical order, of the set whose number is at `at`. This is the combinatorial number system. */
function lettersAt({ alphabet }: Dictionary, bytes: Uint8Array, at: number): string {
  const letters: string[] = [];
  let number = fromSevenBits(bytes, at, 3);
  // `ways` counts the ways to choose `left` more of the first `size` letters.
  for (
    let size: number = Layout.MostLetters, left: number = Limit.Letters, ways: number = Deck.SetCount;
    left;
    size--
  ) {
    const withoutLast = (ways * (size - left)) / size;
    if (number < withoutLast) {
      ways = withoutLast;
    } else {
      letters.push(alphabet[size - 1]);
      number -= withoutLast;
      ways -= withoutLast;
      left--;
    }
  }
  return letters.sort().join('');
}

const codeOf = (letters: string, key: number): string => letters[key] + letters.replace(letters[key], '');

/** How many sets of letters the classic deck has, or the other one. */
export const deckSize = (dictionary: Dictionary, isOther: boolean): number =>
  isOther ? dictionary.otherSets : dictionary.classicSets;

/**
 * Offers a deck's Bees of one length to `take`, from step `from`, and returns the step after the one that it takes, or
 * zero. A deck is walked from `start` in seven rounds, each with another key for every set, so no puzzle comes twice
 * until all have, and the same letters are a round apart.
 */
export function walkDeck(
  dictionary: Dictionary,
  isOther: boolean,
  length: Length,
  start: number,
  from: number,
  take: (code: string, letters: string) => boolean,
): number {
  const size = deckSize(dictionary, isOther);
  const deckAt = dictionary.decksAt + (isOther ? dictionary.classicSets * Deck.EntryBytes : 0);
  const bytes = new Uint8Array(ENTRIES_A_READ * Deck.EntryBytes);
  const last = from + Limit.Letters * size;
  for (let step = from, at = bytes.length; step < last; step++, at += Deck.EntryBytes) {
    const index = (start + step) % size;
    if (at === bytes.length || !index) {
      dictionary.read(deckAt + index * Deck.EntryBytes, bytes);
      at = 0;
    }
    const key = (((step / size) | 0) + index + start) % Limit.Letters;
    if (((((bytes[at + 3] << 7) | bytes[at + 4]) >> (2 * key)) & 3) !== length + 1) continue;
    const letters = lettersAt(dictionary, bytes, at);
    if (take(codeOf(letters, key), letters)) return step + 1;
  }
  return 0;
}

/** The code of a date's Bee. Day 0 is 1 January 2026, and the list repeats both ways. */
export function dailyCode(dictionary: Dictionary, day: number): string {
  const { dailyCount } = dictionary;
  const dailiesAt = dictionary.decksAt + (dictionary.classicSets + dictionary.otherSets) * Deck.EntryBytes;
  const place = ((day % dailyCount) + dailyCount) % dailyCount;
  const bytes = readBytes(dictionary, dailiesAt + place * Deck.DailyBytes, Deck.DailyBytes);
  return codeOf(lettersAt(dictionary, bytes, 0), bytes[3]);
}
