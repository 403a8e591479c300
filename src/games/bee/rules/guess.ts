import { hasOwnWord } from '../../../gift.ts';
import { type Bee, changed } from './bee.ts';
import { isBonus } from './bonus-words.ts';
import type { Dictionary } from './dictionary.ts';
import { addFind, BONUS_MARK, hasFound, twinOf } from './finds.ts';
import { isRequired } from './required-words.ts';
import { isPangram, Limit, pointsOf, Rank, rankByPoints } from './scoring.ts';

/** With these and its required words, the largest Bee's save still finds room in a fragmented heap. */
export const MOST_BONUS_WORDS = 400;

/** Those up to `Bonus` score. */
export const enum Verdict {
  Found,
  Pangram,
  Buzzword,
  BonusPangram,
  Bonus,
  AlreadyFound,
  TooShort,
  TooLong,
  WrongLetters,
  MissingKey,
  NotAWord,
  Ended,
  Full,
}

export interface Outcome {
  verdict: Verdict;
  /** The Bee after the guess: the same object if the word did not score. */
  bee: Bee;
  points: number;
}

/** The verdict on a word that the letters alone rule out. */
export function faultOf(word: string, code: string): Verdict | undefined {
  if (word.length > Limit.Longest) return Verdict.TooLong;
  if (word.length < Limit.Shortest) return Verdict.TooShort;
  for (let index = word.length; index--; ) if (code.indexOf(word[index]) < 0) return Verdict.WrongLetters;
  return word.indexOf(code[0]) < 0 ? Verdict.MissingKey : undefined;
}

/** Scores a word that the Bee has not had yet. */
export function withFind(before: Bee, word: string, required: boolean): Outcome {
  const pangram = isPangram(word, before.code);
  const isBuzzword = pangram && required && (word === before.buzzword || twinOf(before, word) === before.buzzword);
  const points = pointsOf(word, before.code, isBuzzword ? word : '');
  const bee = changed(before, { score: before.score + points });
  addFind(bee, required ? word : word + BONUS_MARK);
  if (word === bee.hint || twinOf(before, word) === bee.hint) Object.assign(bee, { hint: '', shown: 0 });
  if (required) bee.count++;
  else bee.bonus++;
  if (pangram) bee.pangrams++;
  if (word.length > bee.longest.length) bee.longest = word;
  bee.rank = Math.max(bee.rank, bee.count === bee.total ? Rank.QueenBee : rankByPoints(bee.score, bee.points));
  const verdict = required ? (isBuzzword ? Verdict.Buzzword : +pangram) : Verdict.Bonus - +pangram;
  return { verdict, bee, points };
}

/** `word` is in small letters. `ownWords` gives the player's own bonus words, apart by spaces. */
export function judge(dictionary: Dictionary, bee: Bee, word: string, ownWords?: () => string): Outcome {
  const refused = (verdict: Verdict): Outcome => ({ verdict, bee, points: 0 });
  const fault = bee.ended ? Verdict.Ended : faultOf(word, bee.code);
  if (fault) return refused(fault);
  if (hasFound(bee, word)) return refused(Verdict.AlreadyFound);
  const twin = twinOf(bee, word);
  if (twin && hasFound(bee, twin)) {
    // Finding flavor must not cost her the pangram flavour.
    const isBetter = isPangram(word, bee.code) && !isPangram(twin, bee.code);
    return isBetter ? withFind(bee, word, false) : refused(Verdict.AlreadyFound);
  }
  if (isRequired(dictionary, word)) return withFind(bee, word, true);
  if (!isBonus(dictionary, word) && !(ownWords && hasOwnWord(ownWords(), word))) return refused(Verdict.NotAWord);
  return bee.bonus < MOST_BONUS_WORDS ? withFind(bee, word, false) : refused(Verdict.Full);
}
