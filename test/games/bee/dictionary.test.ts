import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { missingWords } from '../../../src/games/bee/rules/answers.ts';
import { isBonus } from '../../../src/games/bee/rules/bonus-words.ts';
import { lettersOf, setOf } from '../../../src/games/bee/rules/letters.ts';
import { createBee } from '../../../src/games/bee/rules/puzzle.lazy.ts';
import { isRequired, wordsOf } from '../../../src/games/bee/rules/required-words.ts';
import { S_BIT } from '../../../src/games/bee/rules/word-format.ts';
import { always } from '../../support/expect.ts';
import { scanBee } from '../../support/word-lists.ts';
import { dictionaryOf, lists, packed, shippedDictionary } from './dictionaries.ts';

const { required, bonus, spellings } = lists();
const dictionary = shippedDictionary();
const isPangram = (word) => new Set(word).size === 7;

test('the packed words are seven-bit bytes, and take at most 255 KB', () => {
  assert.ok(packed().every((byte) => byte < 128));
  assert.ok(packed().length <= 255 * 1024, `${packed().length}`);
});

test('every set of letters gives just its required words, so every puzzle does', () => {
  const sets = [...new Set(required.map((word) => setOf(word) & ~S_BIT))];
  assert.equal(wordsOf(dictionary, sets, true).sort(), required);
  assert.equal(
    wordsOf(dictionary, sets, false).sort(),
    required.filter((word) => !word.includes('s')),
  );
  const known = new Set(sets);
  const neighbours = sets.flatMap((set) => [set ^ 1, set ^ (1 << 12), set ^ (1 << 25)]);
  const empty = neighbours.filter((set) => !known.has(set));
  assert.equal(wordsOf(dictionary, empty, true), []);
});

test('every word is in its own tier only, and no near miss is in either', () => {
  const [requiredSet, bonusSet] = [new Set(required), new Set(bonus)];
  const words = required.concat(bonus);
  const near = words
    .filter((_, index) => index % 7 === 0)
    .flatMap((word) => [word.slice(0, -1), `${word}s`, word.slice(0, -1) + word[0]])
    .filter((word) => word.length <= 15 && new Set(word).size <= 7);
  const wrong = [...words, ...near, 'aaaa', 'zzzzzz'].filter(
    (word) =>
      isRequired(dictionary, word) !== requiredSet.has(word) || isBonus(dictionary, word) !== bonusSet.has(word),
  );
  assert.equal(wrong, []);
});

test("a puzzle's answers, points and buzzword are those of a plain scan", () => {
  const wholes = required.concat(spellings.map((pair) => pair.join(''))).filter(isPangram);
  const withTwins = wholes.slice(-100);
  always(
    [
      fc.oneof(
        fc.constantFrom(...withTwins),
        fc.nat(wholes.length - 1).map((at) => wholes[at]),
      ),
      fc.nat(6),
    ],
    (word, key) => {
      const letters = lettersOf(setOf(word));
      const code = letters[key] + letters.replace(letters[key], '');
      const fitting = scanBee(code);
      const seconds = spellings
        .filter((pair) => pair.every((twin) => fitting.includes(twin)))
        .map(([american, british]) => (isPangram(british) && !isPangram(american) ? american : british));
      const words = fitting.filter((one) => !seconds.includes(one));
      const pangrams = words.filter(isPangram);
      const points = words.reduce((sum, one) => sum + (one.length === 4 ? 1 : one.length), 0);
      const bee = createBee(dictionary, code);
      assert.equal(missingWords(dictionary, bee).sort(), words);
      assert.equal([bee.total, bee.points], [words.length, points + 7 * pangrams.length + (pangrams[0] ? 3 : 0)]);
      assert.ok(pangrams[0] ? pangrams.includes(bee.buzzword) : bee.buzzword === '');
    },
    150,
  );
});

test('any two lists survive packing', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abesz'), minLength: 4, maxLength: 15 });
  const list = fc.uniqueArray(word, { minLength: 1, maxLength: 150, size: 'max' });
  always(
    [list, list, list],
    (one, other, probes) => {
      const small = dictionaryOf([...one].sort(), [...other].sort());
      for (const probe of [...one, ...other, ...probes])
        assert.equal([isRequired(small, probe), isBonus(small, probe)], [one.includes(probe), other.includes(probe)]);
    },
    15,
  );
});

test.run();
