import { PAUSE_MS } from '../../src/input/gestures.ts';
import type { Stopwatch } from './stopwatch.ts';

/** Times the screens around each arcade game. */
export function benchArcadeScreens(watch: Stopwatch): void {
  for (const game of ['pong', 'snake', 'memory', 'invaders']) {
    watch.call('open', game);
    watch.wait(500);
    watch.tap('a', 'Help: open');
    watch.tap('y', 'Arcade: back to the title');
    watch.tap('b', `${game}: start`);
    watch.hold(['y', 'b'], `${game}: pause`, {}, PAUSE_MS);
    watch.tap('y', `${game}: resume`);
  }
  // Left alone, the snake meets a wall.
  watch.call('open', 'snake');
  watch.call('press', 'b');
  while (watch.call<{ stage: string }>('status').stage !== 'over') watch.wait(500);
  watch.wait(600);
  watch.call('pause');
  watch.tap('y', 'Arcade: game over');
}
