import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { inPieces, PIECE_BYTES } from '../../../scripts/build/pieces.ts';
import { always } from '../../support/expect.ts';
import { sharedParts } from '../../support/firmware.ts';

test('a module in pieces gives what it gives whole, whichever way its names refer', () => {
  always([fc.array(fc.integer({ min: 0, max: 3000 }), { minLength: 1, maxLength: 12 })], (lengths) => {
    const values = lengths.map((_, at) => `var v${at}=f${at}()+${at ? `v${at - 1}` : 0};`);
    const functions = lengths.map((length, at) => `function f${at}(){return"${'x'.repeat(length)}".length}`);
    const pieces = new Map(
      inPieces('m', `"use strict";${values.join('')}${functions.join('')}return v${lengths.length - 1}`),
    );
    assert.is(
      new Function('$', pieces.get('m'))((name) => pieces.get(name)),
      lengths.reduce((sum, length) => sum + length),
    );
  });
});

test('no module but the first needs a large gap in the heap', async () => {
  const parts = await sharedParts();
  const modules = [...parts].filter(
    ([name, bytes]) => name.includes('+') || /^("use strict"|eval)/.test(Buffer.from(bytes)),
  );
  assert.equal(
    modules.filter(([, { length }]) => length > PIECE_BYTES + 100).map(([name]) => name),
    ['main'],
  );
  assert.ok(parts.has('wordle+0'));
});

test.run();
