import { kaluma } from '../../devices/kaluma/runtime.ts';
import { collectGarbage } from '../../src/garbage.ts';
import type { Scene } from '../../src/shell/game.ts';
import { createLoop as createPlainLoop } from '../../src/shell/loop.ts';

const enum Slot {
  Opening,
  Key,
  Frame,
}

/** What `reading()` on the REPL returns. Each time is the longest since the reading before, in microseconds. */
export type Reading = [opening: number, key: number, frame: number, freeHeap: number, game: string];

/** Runs on the board, in the place of the main loop, and times each call that the shell makes into a game. */
export function createLoop(...parts: Parameters<typeof createPlainLoop>): () => boolean {
  const shell = parts[0];
  const { host, platform } = shell;
  const { micros } = platform;
  const { later } = host;
  let longest = [0, 0, 0];

  function timed<First, Second, Result>(slot: Slot, work: (first: First, second: Second) => Result) {
    return (first?: First, second?: Second): Result => {
      const { game } = shell;
      const start = micros();
      const result = work(first as First, second as Second);
      const taken = micros() - start;
      // The way to the launcher is not the game's work.
      if (shell.game && (game || slot === Slot.Opening) && taken > longest[slot]) longest[slot] = taken;
      return result;
    };
  }

  function watch(scene: Scene & { isWatched?: boolean }): void {
    if (scene.isWatched) return;
    scene.isWatched = true;
    scene.input = timed(Slot.Key, scene.input.bind(scene));
    if (scene.tick) scene.tick = timed(Slot.Frame, scene.tick.bind(scene));
    if (scene.idle) scene.idle = timed(Slot.Frame, scene.idle.bind(scene));
  }

  function reading(): Reading {
    const [opening, key, frame] = longest;
    longest = [0, 0, 0];
    collectGarbage();
    return [opening, key, frame, platform.freeHeap(), shell.gameId];
  }

  shell.open = timed(Slot.Opening, shell.open);
  host.later = (work) => later(timed(Slot.Frame, work));
  Object.assign(kaluma, { reading });
  const poll = createPlainLoop(...parts);
  return (): boolean => {
    watch(shell.scene);
    return poll();
  };
}
