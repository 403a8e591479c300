import { PAUSE_MS } from '../../src/input/gestures.ts';
import { type Stopwatch, TARGETS } from './stopwatch.ts';

export function benchPause(watch: Stopwatch, game: string): void {
  watch.hold(['y', 'b'], `${game}: pause`, {}, PAUSE_MS);
  watch.tap('a', 'Menu: move', TARGETS.move);
  watch.tap('b', 'Help: open');
  watch.tap('a', 'Help: turn a page');
  watch.tap('y', 'Help: back to the menu');
  watch.tap('y', `${game}: resume`);
}

function benchSettings(watch: Stopwatch): void {
  const move = (): void => watch.tap('a');
  const change = (name: string): void => watch.tap('b', `Settings: ${name}`);
  change('change a value');
  move();
  change('high contrast');
  change('high contrast');
  move();
  move();
  for (let step = 0; step < 4; step++) change('change a value');
  move();
  // The keys trade places with the glass, so the second press comes from the REPL.
  change('turn over');
  watch.call('status');
  watch.request('Settings: turn over', {}, 'press', 'b');
  for (let step = 0; step < 4; step++) watch.tap('x');
  for (const page of ['reset', 'about', 'hardware test']) {
    watch.tap('x');
    watch.read();
    watch.tap('b', `Settings: ${page}`);
    watch.call(page === 'hardware test' ? 'hold' : 'press', 'y');
    watch.wait(200);
  }
}

export function benchShell(watch: Stopwatch, games: string[], rounds: number, largeText: boolean): void {
  watch.powerOn('First power-on (Kaluma formats its file system)', {});
  if (largeText) watch.tap('a');
  watch.tap('b');
  for (let round = 0; round < rounds; round++) watch.powerOn('Power-on to launcher', {});
  for (let move = 0; move < 2 * games.length; move++) watch.tap('a', 'Launcher: move', TARGETS.move);
  for (let move = 0; move < 2 * games.length; move++) {
    watch.wait(200 + watch.random.below(150));
    watch.tap('a', 'Launcher: move, while a game is parsed ahead', { restMs: TARGETS.move.restMs });
  }
  for (let round = 0; round < rounds; round++) {
    for (const game of games) {
      watch.read();
      watch.tap('b', `Open ${game}${round || game !== 'bee' ? '' : ', making its first puzzle'}`, TARGETS.open);
      watch.wait(300);
      if (game === 'settings' && !round) benchSettings(watch);
      watch.hold(['y', 'b'], 'Pause', {}, PAUSE_MS);
      watch.tap('a');
      watch.tap('a');
      watch.read();
      watch.tap('b', 'Leave for the launcher');
      watch.tap('a');
    }
  }
}
