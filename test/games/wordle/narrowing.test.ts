import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { narrow } from '../../../src/games/wordle/rules/narrowing.ts';
import { always } from '../../support/expect.ts';
import { LANGUAGES } from '../../support/word-lists.ts';
import { answersIn, naiveMarks, wordFrom, wordsFor, wordsOf } from './words.ts';

async function matchesScoring(words, guess, runs) {
  const answers = answersIn(words);
  await always(
    [fc.constantFrom(...answers), fc.array(guess, { maxLength: 6 })],
    (answer, guesses) => {
      let fitting = answers;
      const counts = guesses.map((word) => {
        const marks = naiveMarks(word, answer);
        fitting = fitting.filter((other) => naiveMarks(word, other) === marks);
        return fitting.length;
      });
      assert.equal(narrow(words, { guesses, answer }).counts(), [answers.length, ...counts]);
    },
    runs,
  );
}

test('narrowing equals scoring every answer, in each language', async () => {
  for (const code of LANGUAGES) await matchesScoring(wordsFor(code), fc.constantFrom(...answersIn(wordsFor(code))), 6);
});

test('narrowing equals scoring every answer when letters repeat up to five times', async () => {
  const everyWord = Array.from({ length: 3 ** 5 }, (_, index) =>
    index
      .toString(3)
      .padStart(5, '0')
      .replace(/./g, (digit) => 'azü'[digit]),
  );
  await matchesScoring(wordsOf(everyWord), wordFrom('AZ_Q'), 300);
});

test.run();
