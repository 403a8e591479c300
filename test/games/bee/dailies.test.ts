import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mendDailies } from '../../../scripts/sources/words/dailies.ts';
import { dailyCode, walkDeck } from '../../../src/games/bee/rules/decks.ts';
import { setOf } from '../../../src/games/bee/rules/letters.ts';
import { createBee } from '../../../src/games/bee/rules/puzzle.ts';
import { lists, shippedDictionary } from './dictionaries.ts';

const { dailies } = lists();
const dictionary = shippedDictionary();

test('each day of four years has its own listed Bee, and the list then repeats both ways', () => {
  assert.is(new Set(dailies).size, 1461);
  for (const start of [-1461, 0, 1461])
    assert.equal(
      dailies.map((_, day) => dailyCode(dictionary, start + day)),
      dailies,
    );
});

test('dates keep their Bees', () => {
  assert.equal(
    [0, 365, 1460].map((day) => dailyCode(dictionary, day)),
    ['oabcdil', 'abcdilo', 'cabelop'],
  );
});

test('a daily is a classic Bee of about the regular length, with a pangram, and its letters are not seen again for a year', () => {
  dailies.forEach((code, day) => {
    const { total, buzzword } = createBee(dictionary, code);
    assert.ok(total >= 28 && total <= 60 && buzzword && !/s|e.*r|r.*e/.test(code), code);
    const year = Array.from({ length: 364 }, (_, later) => dailies[(day + 1 + later) % dailies.length]);
    assert.not(year.map((other) => setOf(other)).includes(setOf(code)), code);
  });
});

test('no daily is ever dealt', () => {
  const dealt = [];
  for (const length of [0, 1, 2]) walkDeck(dictionary, false, length, 0, 0, (code) => !dealt.push(code));
  assert.ok(dealt.length > 3000);
  assert.equal([...new Set(dealt).intersection(new Set(dailies))], []);
});

test('withdrawing a pangram changes only the days that had it', () => {
  assert.equal(mendDailies(lists(), new Set()), dailies);
  const hasThoseLetters = (word) => setOf(word) === setOf(dailies[5]);
  const required = lists().required.filter((word) => !hasThoseLetters(word));
  const mended = mendDailies({ ...lists(), required }, new Set());
  assert.equal(
    dailies.filter((code, day) => code !== mended[day]),
    dailies.filter(hasThoseLetters),
  );
  assert.is(new Set(mended).size, dailies.length);
});

test.run();
