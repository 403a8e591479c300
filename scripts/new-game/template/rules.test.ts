import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { createState, FIELD, type State, step } from '../../../scripts/new-game/template/rules.ts';
import { createRandom } from '../../../src/random.ts';

const test = suite('Template');

function play(ticks: number, steer: (state: State) => number): State {
  const random = createRandom(1);
  const state = createState(random);
  for (let tick = 0; tick < ticks && !state.over; tick++) step(state, steer(state), random);
  return state;
}

test('following the drops catches them', () => {
  const state = play(600, ({ dropX, pot }) => Math.sign(dropX - pot));
  assert.equal([state.score, state.lives], [60, 3]);
});

test('three misses end the game', () => {
  const state = play(600, ({ dropX }) => (dropX < FIELD / 2 ? 1 : -1));
  assert.equal([state.score, state.lives, state.over], [0, 0, true]);
});

test.run();
