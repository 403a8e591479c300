import { readBytes } from '../../../asset.ts';
import type { Dictionary } from './dictionary.ts';
import { listLetters, setOf } from './letters.ts';
import { Limit } from './scoring.ts';
import { Code, Layout, Table } from './word-format.ts';
import { readGroup } from './word-table.ts';

const WORDS_A_PAUSE = 5;

/** A puzzle's required words, in every spelling. */
export interface Tally {
  wordCount: number;
  /** What their lengths score. */
  lengthPoints: number;
  spelt: string[];
  /** Two spellings of one word, then two of the next. They may lack the key letter. */
  pairs: string[];
}

export const emptyTally = (): Tally => ({ wordCount: 0, lengthPoints: 0, spelt: [], pairs: [] });

/** The core that starts at `first`. `letters` are those of its set. */
function spell(bytes: Uint8Array, first: number, letters: string[]): string {
  let core = '';
  for (let at = first, code = bytes[at]; code < Code.Spelling; code = bytes[++at])
    core += letters[code >> 3] + (letters[code & 7] || '');
  return core;
}

/**
 * Counts the required words of a Bee into `tally`. Spelling is slow, so only the pangrams are spelt; but with `spellsAll`
 * every word is, and the search pauses whenever `tally.spelt` has a few, for the caller to take them.
 */
export function* search(dictionary: Dictionary, code: string, tally: Tally, spellsAll: boolean): Generator<void> {
  const { alphabet, endings, read } = dictionary;
  const { clz32 } = Math;
  const masks = new Int32Array(readBytes(dictionary, Layout.HeaderBytes, Layout.MaskBytes).buffer);
  const whole = setOf(code, alphabet);
  const key = setOf(code[0], alphabet);
  let fitting = -1;
  for (let letter = alphabet.length; letter--; ) if (!((whole >> letter) & 1)) fitting &= ~masks[letter];
  const withKey = fitting & masks[31 - clz32(key)];
  const bytes = new Uint8Array(dictionary.largestGroup + 1);
  const index = new Uint8Array(Table.BucketBytes);
  const groups = whole >>> Table.LineBits;
  const lastLine = whole & ((1 << Table.LineBits) - 1);
  const banned = ~lastLine;
  let count = 0;
  let points = 0;

  // Every subset of `groups`, down to the empty one.
  for (let group = groups, isLast = false; !isLast; isLast = !group, group = (group - 1) & groups) {
    if (!withKey && (key >>> Table.LineBits) & ~group) continue;
    readGroup(read, group, bytes, index);
    for (let at = 0, low = 0; ; ) {
      for (low = bytes[at]; low & banned && low < lastLine; low = bytes[at]) at += bytes[at + 1];
      if (low > lastLine) break;
      const set = (group << Table.LineBits) | low;
      const end = at + bytes[at + 1];
      const allowed = set & key ? fitting : withKey;
      let letters: string[] | undefined;
      let first = 0;
      let marksAt = 0;
      for (at = allowed ? at + 2 : end; at < end; at++) {
        let mark = bytes[at];
        if (mark < Code.Spelling) {
          first = at;
          do mark = bytes[++at];
          while (mark < Code.Spelling);
          marksAt = at;
          if (mark === Code.Spelling) tally.pairs.push(spell(bytes, first, listLetters(set, alphabet)));
        }
        let left = masks[2 * mark - Layout.MarkBias] & allowed;
        if (!left) continue;
        const coreLength = 2 * (marksAt - first) - ((bytes[marksAt - 1] & 7) === Code.NoLetter ? 1 : 0);
        for (let core = '', bit = 0; left; left ^= bit) {
          bit = left & -left;
          const ending = endings[31 - clz32(bit)];
          const length = coreLength + ending.length;
          count++;
          points += length === Limit.Shortest ? 1 : length;
          if (!spellsAll) {
            if (length < Limit.Letters) continue;
            let lacked = whole ^ set;
            while (lacked && masks[31 - clz32(lacked & -lacked)] & bit) lacked &= lacked - 1;
            if (lacked) continue;
          }
          letters = letters || listLetters(set, alphabet);
          core = core || spell(bytes, first, letters);
          tally.spelt.push(core + ending);
        }
      }
      if (spellsAll && tally.spelt.length >= WORDS_A_PAUSE) yield;
    }
  }
  tally.wordCount = count;
  tally.lengthPoints = points;
}
