import type { Edition } from '../../src/edition.ts';
import { foldLetters } from '../../src/fold.ts';
import { toCodes } from '../../src/games/bee/build/lists.ts';
import { packWord } from '../../src/gift.ts';
import { type ReadList, readList, type WordRule } from '../../src/lists/read-list.ts';
import { refusal } from '../../src/refusal.ts';
import { Frame } from '../kaluma/records.ts';
import { SECTOR_BYTES } from '../virtual/flash-chip.ts';

const ROOM = SECTOR_BYTES - 2 * Frame.Bytes;

/** The accented letters that an edition's Bee has as letters of their own. */
const OWN_LETTERS: Partial<Record<Edition, string>> = { de: 'äöü', es: 'ñ', sv: 'åäö' };

export function beeWordRule(edition: Edition): WordRule {
  const own = OWN_LETTERS[edition] ?? '';
  return {
    wanted: 'words that a Bee could take',
    spell: (text) => foldLetters(text.normalize('NFKD').replace(/\p{Cf}/gu, ''), own),
    faultOf(word) {
      if ([...word].some((letter) => !/[a-z]/.test(letter) && !own.includes(letter)))
        return 'more than the letters A to Z';
      if (word.length < 4) return 'fewer than four letters';
      if (word.length > 15) return 'more than 15 letters';
      return new Set(word).size > 7 ? 'more than seven different letters' : undefined;
    },
  };
}

/** Own words as their record holds them: plain if they fit so, or else packed wherever that is shorter. */
export function storedWords(words: string[]): string {
  const plain = toCodes(words.join(' '));
  if (plain.length <= ROOM) return plain;
  const shortest = (word: string): string =>
    /^[a-z]+$/.test(word) && packWord(word).length < word.length ? packWord(word) : word;
  const packed = plain.split(' ').map(shortest).join(' ');
  if (packed.length <= ROOM) return packed;
  const fitting = packed.slice(0, ROOM + 1).split(' ').length - 1;
  throw refusal(`There are ${words.length} own words, and the handheld has room for the first ${fitting}.`);
}

/** The words of a user's list, from a file or as typed, that a Bee could take. */
export function readBeeWords(text: string, column?: string, edition: Edition = 'en'): ReadList {
  // A few words typed on one line may have spaces between some and commas between others.
  const isTyped = /^[\p{L}\p{M} ,;'’-]*$/u.test(text.trim());
  const list = readList(isTyped ? text.trim().replace(/[ ,;]+/g, ',') : text, beeWordRule(edition), column);
  storedWords(list.words);
  return list;
}
