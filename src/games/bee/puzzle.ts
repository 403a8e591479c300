import { refusal } from '../../refusal.ts';
import type { Dictionary } from './dictionary.ts';
import { setOf, setsOf } from './letter-set.ts';
import {
  BUZZWORD_POINTS,
  faultOf,
  isPangram,
  Limit,
  lengthPoints,
  PANGRAM_POINTS,
  pointsOf,
  type Verdict,
} from './rules.ts';

/** A Bee and the player's progress in it. This is also the save. Lists of words are text, each word after a space. */
export interface Bee {
  /** Counts the Bees played. */
  serial: number;
  /** The letters, key first. */
  code: string;
  buzzword: string;
  /** The stamp of the dictionary that `total` and `points` were counted in. */
  stamp: number;
  total: number;
  points: number;
  count: number;
  score: number;
  bonus: string;
  found: string;
}

export const wordsIn = (list: string): string[] => list.split(' ').slice(1);

export const listHas = (list: string, word: string): boolean =>
  list.indexOf(` ${word} `) >= 0 || list.endsWith(` ${word}`);

export const isWon = (bee: Bee): boolean => bee.count === bee.total;

/** Counts the words and their points, taking no pangram for the buzzword. */
function tally(dictionary: Dictionary, code: string): { total: number; points: number } {
  let total = 0;
  let points = 0;
  const add = (length: number): void => {
    total++;
    points += lengthPoints(length);
  };
  const { eachLength } = dictionary;
  const sets = setsOf(code);
  eachLength(sets[0], add);
  points += total * PANGRAM_POINTS;
  for (let index = sets.length; --index; ) eachLength(sets[index], add);
  return { total, points };
}

export function createBee(dictionary: Dictionary, code: string, serial: number): Bee {
  const isLetters = code.length === Limit.Letters && !/[^a-z]/.test(code);
  if (!isLetters) throw refusal("A puzzle's code is seven letters from a to z, key letter first, such as constri.");
  const set = setOf(code);
  const buzzword = dictionary.words(set)[0];
  if (code.split('').some((letter, index) => code.indexOf(letter) < index)) {
    throw refusal(`"${code}" repeats a letter; a puzzle needs seven different ones.`);
  }
  if (!buzzword) throw refusal(`"${code}" is no puzzle: it has no pangram, a common word that uses all seven letters.`);
  const { total, points } = tally(dictionary, code);
  const { stamp } = dictionary;
  return {
    serial,
    code,
    buzzword,
    stamp,
    total,
    points: points + BUZZWORD_POINTS - PANGRAM_POINTS,
    count: 0,
    score: 0,
    bonus: '',
    found: '',
  };
}

/** `word` is in lower case, with no spaces around it. */
export function judge(dictionary: Dictionary, bee: Bee, word: string): Verdict {
  const fault = faultOf(word, bee.code);
  if (fault) return fault;
  if (listHas(bee.found, word) || listHas(bee.bonus, word)) return 'already found';
  if (word === bee.buzzword) return 'buzzword';
  const set = setOf(word);
  if (dictionary.words(set, false, word.length).indexOf(word) >= 0)
    return isPangram(word, bee.code) ? 'pangram' : 'found';
  return dictionary.words(set, true, word.length).indexOf(word) >= 0 ? 'bonus' : 'not a word';
}

/** The Bee after a guess with this verdict: the same object if nothing changed. */
export function withGuess(bee: Bee, word: string, verdict: Verdict): Bee {
  if (verdict === 'bonus') return Object.assign({}, bee, { bonus: `${bee.bonus} ${word}` });
  if (verdict !== 'found' && verdict !== 'pangram' && verdict !== 'buzzword') return bee;
  const score = bee.score + pointsOf(word, bee.code, bee.buzzword);
  return Object.assign({}, bee, { found: `${bee.found} ${word}`, count: bee.count + 1, score });
}
