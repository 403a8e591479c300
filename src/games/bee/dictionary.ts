import { type Asset, fromSevenBits, readBytes } from '../../asset.ts';
import type { Random } from '../../random.ts';
import { lettersOf } from './letter-set.ts';
import { Code, Header, Layout, sieveBit } from './word-format.ts';

export interface Dictionary {
  stamp: number;
  /** The required words that use exactly these letters, shortest first; or the bonus ones. */
  words(set: number, bonus?: boolean, onlyLength?: number): string[];
  /** Calls back with the length of each such required word, which is far quicker than spelling them out. */
  eachLength(set: number, visit: (length: number) => void): void;
  /** A puzzle of a comfortable size, key first. */
  randomCode(random: Random): string;
}

/** Reads the packed dictionary, holding one bucket of lines at a time. */
export function openDictionary(asset: Asset): Dictionary {
  const header = readBytes(asset, 0, Header.Bytes);
  const bucketCount = fromSevenBits(header, Header.Buckets, 3);
  const puzzleSets = fromSevenBits(header, Header.PuzzleSets, 3);
  const offsetsAt = Header.Bytes + puzzleSets * Layout.PuzzleSetBytes;
  const bucket = new Uint8Array(fromSevenBits(header, Header.LargestBucket, 3));
  const span = new Uint8Array(2 * Layout.BucketEntryBytes);
  const { read } = asset;

  /** Gives each word's length, and the place of its last byte in `bucket`. */
  function scan(set: number, visit: (length: number, last: number) => void, bonus?: boolean): void {
    const bytes = bucket;
    const ends = span;
    read(offsetsAt + (set % bucketCount) * Layout.BucketEntryBytes, ends);
    if (!(ends[3] & sieveBit(set)) && !bonus) return;
    const start = (ends[0] << 14) | (ends[1] << 7) | ends[2];
    const size = ((ends[4] << 14) | (ends[5] << 7) | ends[6]) - start;
    if (size) read(start, bytes);
    const tagHigh = set >> (Layout.TagShift + 7);
    const tagLow = (set >> Layout.TagShift) & 127;
    for (let line = 0, next = 0; line < size; line = next) {
      let at = line + Layout.LineHeaderBytes;
      next = at + bytes[line + 2];
      if (bytes[line + 1] !== tagLow || bytes[line] !== tagHigh) continue;
      if (bonus) while (at < next && bytes[at++] !== Code.Bonus);
      while (at < next && bytes[at] !== Code.Bonus) {
        // Every word has at least two bytes.
        const first = at++;
        while (bytes[at] < Code.Last) at++;
        visit(((at - first) << 1) + ((bytes[at] & 7) === Code.NoLetter ? 1 : 2), at++);
      }
    }
  }

  return {
    stamp: fromSevenBits(header, Header.Stamp, 3),
    eachLength: scan,
    words(set: number, bonus?: boolean, onlyLength?: number): string[] {
      const words: string[] = [];
      let letters = '';
      const spell = (length: number, last: number): void => {
        if (onlyLength && length !== onlyLength) return;
        letters = letters || lettersOf(set);
        let word = '';
        for (let at = last - ((length - 1) >> 1); at <= last; at++) {
          word += letters[(bucket[at] >> 3) & 7] + (letters[bucket[at] & 7] || '');
        }
        words.push(word);
      };
      scan(set, spell, bonus);
      return words;
    },
    randomCode(random: Random): string {
      const entry = readBytes(
        asset,
        Header.Bytes + random.below(puzzleSets) * Layout.PuzzleSetBytes,
        Layout.PuzzleSetBytes,
      );
      const letters = lettersOf(fromSevenBits(entry, 0, 4));
      const keys = letters.split('').filter((_, index) => (entry[4] >> index) & 1);
      const key = keys[random.below(keys.length)];
      return key + letters.replace(key, '');
    },
  };
}
