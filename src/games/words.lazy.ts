import { EDITION } from '../edition.ts';
import type { Host } from '../shell/game.ts';
import { toLetters as toBeeLetters } from './bee/rules/alphabet.ts';
import { isBonus } from './bee/rules/bonus-words.ts';
import { type Dictionary, openDictionary } from './bee/rules/dictionary.ts';
import { isRequired } from './bee/rules/required-words.ts';
import { Limit } from './bee/rules/scoring.ts';
import { toLetters as toWordleLetters } from './wordle/rules/letters.ts';
import { openWordList, type WordList } from './wordle/rules/word-list.ts';

// If a game imports this file, the build gives it both lists, even when the Bee or Wordle is left out.

let bee: Dictionary | undefined;
let wordle: WordList | undefined;

function isInBee(dictionary: Dictionary, word: string): boolean {
  const letters = word.split('').filter((letter, at) => word.indexOf(letter) === at);
  if (word.length < Limit.Shortest || word.length > Limit.Longest || letters.length > Limit.Letters) return false;
  if (letters.some((letter) => !dictionary.alphabet.includes(letter))) return false;
  return isRequired(dictionary, word) || isBonus(dictionary, word);
}

/** Whether the edition's Bee or Wordle takes a word. Neither has one of under 4 letters, or of over 7 different ones. */
export function isWord(host: Host, word: string): boolean {
  bee = bee || openDictionary(host.asset('lists/bee'));
  if (isInBee(bee, toBeeLetters(word, EDITION))) return true;
  wordle = wordle || openWordList(host.asset('lists/wordle'));
  return wordle.accepts(toWordleLetters(word, wordle.alphabet));
}
