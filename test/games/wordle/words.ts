import * as fc from 'fast-check';
import { assetOf } from '../../../src/asset.ts';
import { writePack } from '../../../src/games/wordle/build/write-pack.ts';
import { openWordList } from '../../../src/games/wordle/rules/word-list.ts';
import { cached } from '../../support/cached.ts';
import { packFor } from '../../support/firmware.ts';

export const wordsFor = cached((code) => openWordList(assetOf(packFor(code))));

export const wordsOf = (answers, accepted = []) =>
  openWordList(assetOf(writePack({ code: 'test', answers, accepted, notice: '' })));

export const answersIn = (words) => Array.from({ length: words.answerCount }, (_, index) => words.answer(index + 1));

/** Few letters, so that most words repeat some. */
export const wordFrom = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 5, maxLength: 5 });

/** Scores by counting: a letter is misplaced while the answer has more of it than are matched or already marked. */
export function naiveMarks(guess, answer) {
  const open = [0, 1, 2, 3, 4].filter((at) => guess[at] !== answer[at]);
  return [...guess]
    .map((letter, at) => {
      if (!open.includes(at)) return '■';
      const spare = open.filter((other) => answer[other] === letter).length;
      return open.filter((other) => other < at && guess[other] === letter).length < spare ? '□' : '×';
    })
    .join('');
}
