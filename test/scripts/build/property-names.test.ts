import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { shortenPropertyNames } from '../../../scripts/build/property-names.ts';
import { parseSource } from '../../../scripts/build/source-files.ts';

const test = suite('property names');

const renamed = (...sources) =>
  Object.keys(shortenPropertyNames(sources.map((text, index) => parseSource(`${index}.ts`, text)))).sort();

test('a type of plain data keeps its names, unless it is tagged as internal', () => {
  assert.equal(renamed('interface Spot { across: number }'), []);
  assert.equal(renamed('/** @internal */ export interface Spot { across: number }'), ['across']);
  assert.equal(renamed('// @internal\ntype Spot = { across: number; inner: { deep: 1 } };'), [
    'across',
    'deep',
    'inner',
  ]);
});

test('the tag holds for the next statement alone', () => {
  const source = 'interface Before { early: 1 } /** @internal */ interface Own { mine: 1 } interface After { late: 1 }';
  assert.equal(renamed(source), ['mine']);
  assert.equal(renamed('interface Own { /** @internal */ mine: 1 } interface After { late: 1 }'), []);
});

test("an internal type's name stays if a saved type, a string or a class's public field has it too", () => {
  const own = '/** @internal */ interface Own { across: 1; down: 1 }';
  assert.equal(renamed(own, 'interface Saved { across: 1 }'), ['down']);
  assert.equal(renamed(own, "const key = 'across';"), ['down']);
  assert.equal(renamed(own, 'class Saved { across = 1; private down = 1; act() {} }'), ['act', 'down']);
});

test('the external tag keeps the names of one type, or from the top of a file those of all', () => {
  const types = ['interface One { jump(): void }', 'interface Two { duck(): void }'];
  assert.equal(renamed(types.join('\n')), ['duck', 'jump']);
  assert.equal(renamed(types.join('\n/** @external */')), ['jump']);
  assert.equal(renamed(`/** @external */ ${types.join('\n')}`), []);
});

test('a plain object keeps its names unless it fits an internal type', () => {
  const own = '/** @internal */ interface Own { across: 1; down: 1; tint?: 1 }';
  const all = ['across', 'down', 'tint'];
  assert.equal(renamed(own, 'f({ across, down })'), all);
  assert.equal(renamed(own, 'f({ across: 1, down: 1, tint: 1 })'), all);
  assert.equal(renamed(own, 'f({ across: 1 })'), ['down', 'tint'], 'a required name is missing');
  assert.equal(renamed(own, 'f({ across: 1, down: 1, stray: 1 })'), ['tint'], 'a name is foreign');
});

test('an object with a method is never data, and one without fits a type only if that needs a method', () => {
  assert.equal(renamed('interface Own { lives: 1; jump(): void }', 'f({ lives, duck() {} })'), ['jump', 'lives']);
  assert.equal(renamed('interface Own { lives: 1; jump(): void }', 'f({ lives, jump })'), ['jump', 'lives']);
  assert.equal(renamed('interface Own { lives: 1; jump?(): void }', 'f({ lives })'), ['jump']);
});

test.run();
