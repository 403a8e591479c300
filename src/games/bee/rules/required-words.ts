import type { Dictionary } from './dictionary.ts';
import { Code, endingOf, Layout, Table } from './word-format.ts';
import { readGroup } from './word-table.ts';

/** What `lookUp` gives: flags, and the place of the word's ending times `Ending`. */
export const enum Result {
  Required = 1,
  MarkedBonus = 2,
  Ending = 4,
}

/** Finds a word's core in the table, and reads its marks. Letters are compared as bits, as making strings is slow. */
export function lookUp(dictionary: Dictionary, word: string): number {
  if (word === dictionary.latestWord) return dictionary.latestResult;
  const { alphabet, endings, read } = dictionary;
  const ending = endingOf(word, endings);
  const length = word.length - endings[ending].length;
  const wanted: number[] = [];
  let set = 0;
  for (let at = 0; at < length; at++) set |= wanted[at] = 1 << alphabet.indexOf(word[at]);
  const byRank: number[] = [];
  for (let rest = set, rank = 0; rest; rank++) rest ^= byRank[rank] = rest & -rest;

  const lowBits = set & ((1 << Table.LineBits) - 1);
  const bytes = new Uint8Array(dictionary.largestGroup + 1);
  const index = new Uint8Array(Table.BucketBytes);
  readGroup(read, set >>> Table.LineBits, bytes, index);
  let result = ending * Result.Ending;
  let at = 0;
  while (bytes[at] < lowBits) at += bytes[at + 1];
  while (bytes[at] === lowBits) {
    const end = at + bytes[at + 1];
    for (at += 2; at < end; ) {
      let place = 0;
      let code = bytes[at];
      while (byRank[code >> 3] === wanted[place] && byRank[code & 7] === wanted[place + 1] && code < Code.Spelling) {
        code = bytes[++at];
        place += 2;
      }
      const isSame = place >= length && code >= Code.Spelling;
      while (code < Code.Spelling) code = bytes[++at];
      for (; at < end && code >= Code.Spelling; code = bytes[++at]) {
        if (!isSame) continue;
        read(Layout.MarksAt + Layout.MarkBytes * (code - Code.Spelling) + (ending >> 3), index);
        result |= ((index[0] >> (ending & 7)) & 1) | (((index[4] >> (ending & 7)) & 1) * Result.MarkedBonus);
      }
      if (result & (Result.Required | Result.MarkedBonus)) at = end;
    }
  }
  dictionary.latestWord = word;
  dictionary.latestResult = result;
  return result;
}

export const isRequired = (dictionary: Dictionary, word: string): boolean =>
  !!(lookUp(dictionary, word) & Result.Required);
