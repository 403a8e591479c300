import { ACCENTED_CODES } from '../../../draw/characters.ts';
import { type ReadList, readList, type WordRule } from '../../../lists/read-list.ts';
import { refusal } from '../../../refusal.ts';
import { fromLetters, toLetters } from '../rules/letters.ts';
import { Size } from '../rules/rules.ts';

const MAX_WORDS = 25_000;

const WORDLE_WORDS: WordRule = {
  wanted: 'five-letter words',
  // Keeps Ä, Ö, Å, Ñ and Ü, and drops other accents, however they were typed.
  spell: (text) => fromLetters(toLetters(text.normalize('NFD'), ACCENTED_CODES)),
  faultOf(word) {
    if (word.includes('?')) return 'a character that is not on the keyboard';
    return word.length === Size.Word ? undefined : 'not five letters';
  },
};

/** The words of a user's list that Wordle can use, in capitals. */
export function readOwnList(text: string, column?: string): ReadList {
  const list = readList(text, WORDLE_WORDS, column);
  const count = list.words.length;
  if (count > MAX_WORDS) throw refusal(`This list has ${count} words; a pack holds at most ${MAX_WORDS}.`);
  return list;
}
