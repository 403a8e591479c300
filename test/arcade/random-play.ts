import * as assert from 'uvu/assert';
import { createRandom } from '../../src/random.ts';
import { looksLike } from '../support/expect.ts';

/** Pauses and resumes with no time between, which redraws the whole scene, and expects the same picture. */
export function matchesRedraw(player) {
  const { picture } = player;
  player.call('pause');
  player.call('press', 'b');
  looksLike(player, picture, 'the redrawn scene');
}

/** Plays the open game with random keys, starting again whenever it ends, and compares it with redraws. */
export function playsAtRandom(player, checks) {
  const random = createRandom(checks);
  const { board, panel } = player.handheld;
  const keys = ['a', 'x', 'a', 'x', 'b', 'y', ...Object.keys(board.joystick ?? {})];
  for (let left = checks; left; ) {
    if (player.status.stage !== 'play') player.tap('b');
    else {
      player.wait(700);
      for (let presses = 6; presses && player.status.stage === 'play'; presses--) {
        player.hold(keys[random.below(keys.length)], 25 + random.below(400));
      }
      matchesRedraw(player);
      left--;
    }
  }
  assert.equal([player.handheld.console, panel.pixelsOffGlass], ['', 0]);
}
