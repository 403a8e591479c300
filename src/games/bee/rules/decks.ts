import { fromSevenBits } from '../../../asset.ts';
import type { Dictionary } from './dictionary.ts';
import { lettersOf } from './letters.ts';
import { Limit } from './scoring.ts';
import { Header, Layout, type Length } from './word-format.ts';

const ENTRIES_A_READ = 16;

/** How many sets of letters the classic deck has, or the other one. */
export const deckSize = ({ header }: Dictionary, isOther: boolean): number =>
  header[isOther ? Header.OtherSets : Header.ClassicSets];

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
  const { read, header } = dictionary;
  const size = deckSize(dictionary, isOther);
  const deckAt = header[Header.DecksAt] + (isOther ? header[Header.ClassicSets] * Layout.DeckEntryBytes : 0);
  const bytes = new Uint8Array(ENTRIES_A_READ * Layout.DeckEntryBytes);
  const last = from + Limit.Letters * size;
  for (let step = from, at = bytes.length; step < last; step++, at += Layout.DeckEntryBytes) {
    const index = (start + step) % size;
    if (at === bytes.length || !index) {
      read(deckAt + index * Layout.DeckEntryBytes, bytes);
      at = 0;
    }
    const key = (((step / size) | 0) + index + start) % Limit.Letters;
    if (((((bytes[at + 4] << 7) | bytes[at + 5]) >> (2 * key)) & 3) !== length + 1) continue;
    const letters = lettersOf(fromSevenBits(bytes, at, 4));
    if (take(letters[key] + letters.replace(letters[key], ''), letters)) return step + 1;
  }
  return 0;
}
