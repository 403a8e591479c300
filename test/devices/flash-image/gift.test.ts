import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { checkGift } from '../../../devices/flash-image/gift.ts';
import { recordsOf } from '../../../devices/flash-image/records.ts';
import { isRefusal } from '../../../src/refusal.ts';
import { always, has } from '../../support/expect.ts';

const test = suite('a gift, as typed');

const check = (typed) => checkGift(typed, () => 'coin\nscoot\n');

test('it is tidied as people type it', () => {
  has(
    check({
      owner: ' Zoe\u0308 O’Neil ',
      greeting: '“Happy 80th” —\r\nlove…',
      words: '\ufeffNonna, Renée;\r\n"nonna"',
      firstBee: 'C O N S T R I',
    }),
    {
      owner: "Zoë O'Neil",
      greeting: '"Happy 80th" - love...',
      words: 'nonna renee',
      firstBee: 'constri',
    },
  );
  assert.is(check({ greeting: '¡Hola! «cœur» @home' }).greeting, '¡Hola! «cœur» @home');
  assert.is(check({ firstBee: 'Constrictor' }).firstBee, 'constri');
});

test('only the fields that were given are written, and an empty one is', () => {
  const offsets = (typed) => recordsOf({ gift: check(typed) }).map(([offset]) => offset / 1024);
  assert.equal(offsets({}), []);
  assert.equal(offsets({ owner: '', firstBee: 'constri' }), [1008, 1020]);
});

test('what cannot be shown or played is refused by name', () => {
  for (const [typed, wanted] of [
    [{ owner: 'Łucja' }, /name has "Ł"/],
    [{ greeting: 'Love 💛' }, /greeting has "💛"/],
    [{ greeting: 'a_b' }, /has "_"/],
    [{ greeting: 'a\x07' }, /control character/],
    [{ owner: 'x'.repeat(17) }, /17 characters; the most is 16/],
    [{ words: 'nonna, zoe' }, /"zoe" has fewer than four/],
    [{ words: 'birthday' }, /"birthday" has more than seven different/],
    [{ words: 'r2d2' }, /"r2d2"/],
    [{ firstBee: 'grandma' }, /seven different letters/],
    [{ firstBee: 'ronstci' }, /no everyday word with R/],
  ]) {
    assert.throws(() => check(typed), wanted);
  }
});

test('any text is refused, or fits its sector and is tidy already', async () => {
  const field = fc.constantFrom('owner', 'greeting', 'words', 'firstBee');
  await always(
    [field, fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.lorem({ maxCount: 600 }))],
    (name, text) => {
      try {
        const gift = check({ [name]: text });
        assert.is(recordsOf({ gift }).length, 1);
        assert.equal(check(gift), gift);
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    },
  );
});

test.run();
