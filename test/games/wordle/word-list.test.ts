import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ownPackSource } from '../../../src/games/wordle/build/own-pack.ts';
import { fromLetters, toLetters } from '../../../src/games/wordle/rules/letters.ts';
import { createTyping } from '../../../src/games/wordle/rules/typing.ts';
import { packFor } from '../../support/firmware.ts';
import { LANGUAGES, sourceList } from '../../support/word-lists.ts';
import { answersIn, wordsFor, wordsOf } from './words.ts';

const OWN_LETTERS = { de: 'ÄÖÜ', es: 'Ñ', sv: 'ÄÅÖ' };
const sorted = (letters) => [...letters].sort().join('');

/** Types a word on four buttons by the shorter way to each letter. Infinity if it cannot be typed. */
function pressesFor(words, keys, word) {
  const typing = createTyping(keys, words.next, '');
  let presses = 1;
  for (const letter of word) {
    const start = typing.letter;
    const moves = [1, -1].map((direction) => {
      typing.letter = start;
      for (let count = 0; count < keys.length; count++, typing.step(direction))
        if (typing.letter === letter) return count;
      return Infinity;
    });
    presses += Math.min(...moves) + 1;
    typing.readAhead();
    typing.add();
  }
  return typing.text === word ? presses : Infinity;
}

for (const code of LANGUAGES) {
  test(`${code}: the pack has each listed answer once, accepted and typable on both keyboards`, () => {
    const words = wordsFor(code);
    const answers = answersIn(words);
    assert.ok(new Set(answers).size === answers.length && answers.length >= 1000);
    const spelt = answers.map((answer) => fromLetters(answer).toLowerCase());
    assert.is(spelt.sort().join(), [...sourceList(`wordle/${code}/answers`)].sort().join());
    assert.equal(
      answers.filter((answer) => !words.accepts(answer)),
      [],
    );
    for (const keys of [words.alphabet, words.keyboard.join('')]) {
      assert.is(sorted(fromLetters(keys)), `ABCDEFGHIJKLMNOPQRSTUVWXYZ${OWN_LETTERS[code] ?? ''}`);
      assert.equal(
        answers.filter((answer) => pressesFor(words, keys, answer) === Infinity),
        [],
      );
    }
  });

  test(`${code}: the pack leads to every listed word and to no other`, () => {
    const words = wordsFor(code);
    const reached = [];
    function walk(prefix) {
      if (prefix.length === 5) reached.push(words.accepts(prefix) && prefix);
      else if (!words.next(prefix)) reached.push(`${prefix}: a dead end`);
      else for (const letter of words.next(prefix)) walk(prefix + letter);
    }
    walk('');
    const listed = new Set(sourceList(`wordle/${code}/accepted`).map((word) => toLetters(word, words.alphabet)));
    assert.equal([reached.length, reached.filter((word) => !listed.has(word))], [listed.size, []]);
    assert.is(new Set(reached).size, sourceList(`wordle/${code}/accepted`).length);
    const nearMisses = answersIn(words)
      .slice(0, 40)
      .flatMap((word, index) =>
        [...`${words.alphabet}?,`].map((letter) => word.slice(0, index % 5) + letter + word.slice((index % 5) + 1)),
      );
    assert.equal(
      nearMisses.filter((word) => words.accepts(word) !== listed.has(word)),
      [],
    );
  });

  test(`${code}: the pack carries its notice`, () => {
    assert.match(Buffer.from(packFor(code)).toString('latin1'), /licen[cs]e/i);
  });
}

test('an English answer takes a mean of 22 presses or fewer', () => {
  const words = wordsFor('en');
  const total = answersIn(words).reduce((sum, word) => sum + pressesFor(words, words.alphabet, word), 0);
  assert.ok(total / words.answerCount <= 22, `it takes ${total / words.answerCount}`);
});

test("the joystick's keyboard is the language's own", () => {
  const starts = ['en', 'fr', 'de'].map((code) => wordsFor(code).keyboard[0].slice(0, 6));
  assert.equal(starts, ['QWERTY', 'AZERTY', 'QWERTZ']);
  assert.equal(wordsFor('sv').keyboard.map(fromLetters), ['QWERTYUIOPÅ', 'ASDFGHJKLÖÄ', 'ZXCVBNM']);
});

test('neither numbers nor the cursor give away which words are answers', () => {
  const list = sourceList('wordle/en/answers').slice(0, 200);
  const numbered = ownPackSource('test', list.toSorted()).answers.map((word) => word.toUpperCase());
  assert.not.equal(numbered, [...numbered].sort());
  const [one, other] = [wordsOf(list.slice(0, 1), list), wordsOf(list.slice(-1), list)];
  const prefixes = numbered.flatMap((word) => [0, 1, 2, 3, 4].map((length) => word.slice(0, length)));
  assert.equal(prefixes.map(one.next), prefixes.map(other.next));
});

test('accents are dropped unless they make a letter of the language', () => {
  const spell = (text, code) => fromLetters(toLetters(text, wordsFor(code).alphabet));
  assert.equal(
    [spell('école', 'fr'), spell('señor', 'es'), spell('señor', 'en'), spell('größe', 'de')],
    ['ECOLE', 'SEÑOR', 'SENOR', 'GRÖSSE'],
  );
  assert.is(spell('v[der', 'sv'), 'V?DER');
});

test.run();
