import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom } from '../../src/random.ts';
import { always } from '../support/expect.ts';

const draw = (random, count, limit) => Array.from({ length: count }, () => random.below(limit));

test('any seed repeats its whole numbers, stays in range and never sticks', async () => {
  const seed = fc.oneof(fc.constantFrom(0, 0x5bd1e995, 2 ** 32, NaN), fc.integer());
  await always([seed, fc.integer({ min: 5, max: 30_000 })], (value, limit) => {
    const numbers = draw(createRandom(value), 40, limit);
    assert.equal(draw(createRandom(value), 40, limit), numbers);
    assert.ok(numbers.every((number) => Number.isInteger(number) && number >= 0 && number < limit));
    assert.ok(new Set(numbers).size > 2);
  });
});

test('numbers are even within one stream, across neighbouring seeds and across neighbouring stirs', () => {
  const stirred = (entropy) => {
    const random = createRandom(1);
    random.stir(entropy);
    return random.below(7);
  };
  const steps = [...Array(7000).keys()];
  for (const numbers of [
    draw(createRandom(1), 7000, 7),
    steps.map((seed) => createRandom(seed).below(7)),
    steps.map(stirred),
  ]) {
    const counts = [0, 1, 2, 3, 4, 5, 6].map((value) => numbers.filter((number) => number === value).length);
    assert.ok(
      counts.every((count) => Math.abs(count - 1000) < 120),
      `${counts}`,
    );
  }
});

test.run();
