import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { countPresses } from '../../../scripts/bench/presses.ts';

test('on every board, quick keys meet their target and save a third of the presses', () => {
  for (const { board, cursor, quickKeys, target } of countPresses(60))
    assert.ok(quickKeys <= target && quickKeys < (2 / 3) * cursor, `${board}: ${quickKeys} against ${cursor}`);
});

test.run();
