import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hardModeFault, learn, marksText, score, stateOf } from '../../../src/games/wordle/rules/rules.ts';
import { always } from '../../support/expect.ts';
import { naiveMarks, wordFrom } from './words.ts';

const word = wordFrom('ABCD');
const knownAfter = (guesses, answer) => guesses.reduce((known, guess) => learn(known, guess, score(guess, answer)), {});

test('exact matches come first, then misplaced letters from the left, each letter used once', async () => {
  assert.is(marksText(score('BABES', 'ABBEY')), '□□■■×');
  assert.is(marksText(score('GEESE', 'THOSE')), '×××■■');
  await always([word, word], (guess, answer) => marksText(score(guess, answer)) === naiveMarks(guess, answer), 2000);
});

test('a key shows the best that is known of its letter', async () => {
  assert.is(marksText([knownAfter(['SPEED'], 'ABIDE').E]), '□');
  await always([fc.array(word, { minLength: 1, maxLength: 6 }), word], (guesses, answer) => {
    const seen = guesses.flatMap((guess) => [...naiveMarks(guess, answer)].map((mark, at) => guess[at] + mark));
    for (const letter of new Set(guesses.join(''))) {
      const best = [...'■□×'].find((mark) => seen.includes(letter + mark));
      assert.is(marksText([knownAfter(guesses, answer)[letter]]), best);
    }
  });
});

test('a round is won by the answer, on the sixth guess too, and lost after six others', () => {
  const misses = (count) => Array(count).fill('CRANE');
  const rounds = [[], misses(5), ['ABBEY'], [...misses(5), 'ABBEY'], misses(6)];
  assert.equal(
    rounds.map((guesses) => stateOf({ guesses, answer: 'ABBEY' })),
    ['starting', 'playing', 'won', 'won', 'lost'],
  );
});

test('hard mode names the letter, and lets grey letters and wrong spots be tried again', () => {
  const fault = (guess) => hardModeFault({ guesses: ['BABES'], answer: 'ABBEY' }, guess);
  assert.match(fault('ABBOT'), /4.*\bE\b/);
  assert.match(fault('EBBED'), /\bA\b/);
  assert.match(fault('SABER'), /\bB\b.*2/);
  assert.is(fault('BABES'), undefined);
});

test('hard mode equals a check against every earlier guess', async () => {
  const count = (letters, letter) => [...letters].filter((other) => other === letter).length;
  function lettersBroken(earlier, answer, guess) {
    const marks = naiveMarks(earlier, answer);
    const shown = [...earlier].filter((_, at) => marks[at] !== '×');
    return [...earlier].filter(
      (letter, at) => (marks[at] === '■' && guess[at] !== letter) || count(guess, letter) < count(shown, letter),
    );
  }
  let longest = 0;
  await always(
    [wordFrom('ABC'), fc.array(word, { minLength: 50, maxLength: 50 })],
    (answer, tries) => {
      const guesses = [];
      for (const guess of tries) {
        const broken = guesses.flatMap((earlier) => lettersBroken(earlier, answer, guess));
        const fault = hardModeFault({ guesses, answer }, guess);
        assert.is(!!fault, broken.length > 0);
        if (fault) assert.ok(broken.includes(fault.match(/\b[A-D]\b/)[0]));
        else longest = Math.max(longest, guesses.push(guess));
      }
    },
    100,
  );
  assert.ok(longest >= 5);
});

test.run();
