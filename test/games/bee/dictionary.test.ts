import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { setsOf } from '../../../src/games/bee/letter-set.ts';
import { createBee } from '../../../src/games/bee/puzzle.ts';
import { cached } from '../../support/cached.ts';
import { always } from '../../support/expect.ts';
import { sourceList } from '../../support/word-lists.ts';
import { dictionaryOf, shippedDictionary } from './dictionaries.ts';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const maskOf = (word) => [...word].reduce((mask, letter) => mask | (1 << (letter.charCodeAt(0) - 97)), 0);

/** Sums of these stand for lists of words in any order, which spares sorting five million of them. */
function fingerprint(word) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
const sumOf = (words) => words.reduce((sum, word) => sum + fingerprint(word), 0);

/** Returns a plain scan of a whole source list, for the words that use only some letters. */
function scanner(tier) {
  const words = sourceList(`bee/${tier}`).map((word) => ({ word, mask: maskOf(word), print: fingerprint(word) }));
  const masks = Int32Array.from(words, ({ mask }) => mask);
  return (letters) => {
    const fitting = [];
    for (let at = 0; at < masks.length; at++) if (!(masks[at] & ~letters)) fitting.push(words[at]);
    return fitting;
  };
}

const everyPuzzle = cached(() => {
  const [required, bonus] = [scanner('required'), scanner('bonus')];
  const puzzles = new Map();
  for (const whole of new Set(
    sourceList('bee/required')
      .filter((word) => new Set(word).size === 7)
      .map(maskOf),
  )) {
    const letters = ALPHABET.filter((_, bit) => (whole >> bit) & 1).join('');
    const [words, extras] = [required(whole), bonus(whole)];
    const pangrams = words.filter(({ mask }) => mask === whole).map(({ word }) => word);
    for (const key of letters) {
      const bit = maskOf(key);
      // One pangram is the buzzword, with 10 in place of 7.
      const puzzle = { pangrams, total: 0, points: 7 * pangrams.length + 3, words: 0, bonus: 0 };
      for (const { word, mask, print } of words) {
        if (!(mask & bit)) continue;
        puzzle.total++;
        puzzle.points += word.length === 4 ? 1 : word.length;
        puzzle.words += print;
      }
      for (const { mask, print } of extras) if (mask & bit) puzzle.bonus += print;
      puzzles.set(key + letters.replace(key, ''), puzzle);
    }
  }
  return puzzles;
});

/** Every result that `draw` can have, whatever the random numbers. */
function outcomes(draw) {
  const results = [];
  const choices = [];
  do {
    let depth = 0;
    const below = (limit) => {
      choices[depth] ??= { limit, value: 0 };
      return choices[depth++].value;
    };
    results.push(draw({ below }));
    while (choices.length && ++choices.at(-1).value === choices.at(-1).limit) choices.pop();
  } while (choices.length);
  return results;
}

test('every puzzle has the words, bonus words, total and points of a plain scan of the source lists', async () => {
  const dictionary = await shippedDictionary();
  const printsOf = cached((set) => [sumOf(dictionary.words(set)), sumOf(dictionary.words(set, true))]);
  const wrong = [];
  for (const [code, expected] of everyPuzzle()) {
    const { total, points, buzzword } = createBee(dictionary, code, 1);
    let [words, bonus] = [0, 0];
    for (const set of setsOf(code)) {
      const prints = printsOf(set);
      words += prints[0];
      bonus += prints[1];
    }
    const listed = words === expected.words && bonus === expected.bonus && expected.pangrams.includes(buzzword);
    if (!listed || total !== expected.total || points !== expected.points) wrong.push(code);
  }
  assert.ok(everyPuzzle().size > 35_000);
  assert.equal(wrong.slice(0, 10), []);
});

test('over 20,000 different Bees can be generated, and each has 20 to 80 words', async () => {
  const codes = [...new Set(outcomes((await shippedDictionary()).randomCode))];
  const totalOf = (code) => everyPuzzle().get(code)?.total;
  assert.ok(codes.length > 20_000, `only ${codes.length}`);
  assert.equal(codes.filter((code) => !(totalOf(code) >= 20 && totalOf(code) <= 80)).slice(0, 10), []);
});

test('any words come back from a pack, also when one letter set needs several lines', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abcmxyz'), minLength: 4, maxLength: 15, size: 'max' });
  always(
    [fc.uniqueArray(word, { minLength: 150, maxLength: 300 })],
    (words) => {
      const required = [...new Set(['zyxmcba', ...words.slice(60)])];
      const bonus = words.filter((other) => !required.includes(other));
      const dictionary = dictionaryOf(required, bonus);
      const read = (rare) => setsOf('zabcmxy').flatMap((set) => dictionary.words(set, rare));
      assert.equal(read(false).sort(), required.filter((other) => other.includes('z')).sort());
      assert.equal(read(true).sort(), bonus.filter((other) => other.includes('z')).sort());
    },
    10,
  );
});

test.run();
