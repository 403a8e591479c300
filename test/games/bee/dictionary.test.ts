import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { missingWords } from '../../../src/games/bee/rules/answers.ts';
import { isBonus } from '../../../src/games/bee/rules/bonus-words.ts';
import { lettersOf, setOf } from '../../../src/games/bee/rules/letters.ts';
import { createBee } from '../../../src/games/bee/rules/puzzle.ts';
import { isRequired } from '../../../src/games/bee/rules/required-words.ts';
import { always } from '../../support/expect.ts';
import { scanBee } from '../../support/word-lists.ts';
import { dictionaryOf, lists, packed, shippedDictionary } from './dictionaries.ts';

const { required, bonus, spellings } = lists();
const dictionary = shippedDictionary();
const isPangram = (word) => new Set(word).size === 7;

test('the packed words are seven-bit bytes, and take at most 215 KB', () => {
  assert.ok(packed().every((byte) => byte < 128));
  assert.ok(packed().length <= 215 * 1024, `${packed().length}`);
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

test("a puzzle's answers, points and buzzword are those of a plain scan", async () => {
  const wholes = required.concat(spellings.map((pair) => pair.join(''))).filter(isPangram);
  const withTwins = wholes.slice(-100);
  await always(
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

test('any two lists survive packing, with accented letters and endings', async () => {
  const code = 'abesz|\x7f';
  const letters = (minLength, maxLength) => fc.string({ unit: fc.constantFrom(...code), minLength, maxLength });
  const word = fc.oneof(
    letters(4, 15),
    fc.tuple(fc.constantFrom('aba', 'abaz', '\x7f||'), letters(1, 2)).map((parts) => parts.join('')),
  );
  const list = fc.uniqueArray(word, { minLength: 1, maxLength: 150, size: 'max' });
  await always(
    [list, list, list, fc.uniqueArray(letters(1, 4), { maxLength: 23, size: 'max' }), fc.constantFrom(...code)],
    (one, other, probes, endings, key) => {
      const small = dictionaryOf(one.toSorted(), other.toSorted(), [], endings);
      for (const probe of [...one, ...other, ...probes, 'ab}a'])
        assert.equal([isRequired(small, probe), isBonus(small, probe)], [one.includes(probe), other.includes(probe)]);
      const bee = createBee(small, key + code.replace(key, ''));
      const fitting = one.filter((each) => each.includes(key));
      assert.equal([bee.total, missingWords(small, bee).sort()], [fitting.length, fitting.sort()]);
    },
    25,
  );
});

test('the stamp follows the required words, and not the way that they are packed', () => {
  const { stamp } = dictionaryOf(['bake', 'baked']);
  assert.is(dictionaryOf(['bake', 'baked'], ['baker'], [], ['e', 'ed']).stamp, stamp);
  assert.is.not(dictionaryOf(['bake', 'bakes']).stamp, stamp);
});

test.run();
