import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import { lightsOf, press, solve } from '../../../scripts/new-game/puzzle/rules.ts';

test('a press switches a cell and its neighbours, and does not wrap round', () => {
  const state = { puzzle: 0, lights: lightsOf('....# ..... ..... ..... .....'), moves: 0 };
  press(state, 4);
  assert.deepEqual(state, { puzzle: 0, lights: lightsOf('...#. ....# ..... ..... .....'), moves: 1 });
});

test('every puzzle has a light on, and can be solved', () => {
  const text = readFileSync(new URL('../../../scripts/new-game/puzzle/puzzles.txt', import.meta.url), 'utf8');
  for (const line of text.trim().split('\n')) {
    const state = { puzzle: 0, lights: lightsOf(line), moves: 0 };
    for (const cell of solve(state.lights) ?? []) press(state, cell);
    assert.ok(state.moves && !state.lights, line);
  }
});

test.run();
