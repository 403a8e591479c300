import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { expectShape } from '../../src/saves/shape.ts';

const test = suite("a save's shape");

const example = { name: '', isOn: false, rounds: [{ score: 0, words: [''] }] };
const round = fc.record({ score: fc.integer(), words: fc.array(fc.string(), { maxLength: 3 }) });
const sound = fc.record({ name: fc.string(), isOn: fc.boolean(), rounds: fc.array(round, { maxLength: 3 }) });

/** Every place in a value, as its holder and its key. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(typeof value === 'object' ? placesIn(value) : []),
  ]);

test('a sound value passes, with fields that the example lacks too', async () => {
  const property = fc.property(sound, (value) => {
    const newer = { ...value, extra: null };
    assert.is(expectShape(newer, example), newer);
  });
  await fc.assert(property, { seed: 1 });
});

test('a value of another type is refused, wherever it stands', async () => {
  const wrong = fc.constantFrom(null, undefined, 1, 'a', true, {}, []);
  const property = fc.property(sound, fc.nat(), wrong, (original, at, other) => {
    const value = structuredClone(original);
    const places = placesIn(value);
    const [holder, key] = places[at % places.length];
    const kindOf = (item) => Object.prototype.toString.call(item);
    fc.pre(kindOf(holder[key]) !== kindOf(other));
    holder[key] = other;
    assert.throws(() => expectShape(value, example), /Unknown shape/);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test.run();
