import { collectGarbage } from '../garbage.ts';
import type { Gestures } from '../input/gestures.ts';
import type { LazyFunction } from '../lazy.ts';
import type { HeapGuard } from './heap-guard.ts';
import type { Shell } from './shell.ts';

/** Longer than a tap or the gap in a run of presses, and shorter than a hold or the time it takes to read a screen. */
const REST_MS = 250;

/**
 * Gets ready for the next press while the player reads: parses what it will call, does the scene's idle work, and
 * tidies the heap. It goes a step at a time, so that the press need not wait.
 */
export interface Lookahead {
  /** When its steps may begin, or 0 if none are left. */
  dueAt: number;
  /** Call it at each key edge, and at each change of scene. */
  restart(now: number): void;
  step(): void;
}

export function createLookahead(shell: Shell, heap: HeapGuard, gestures: Gestures): Lookahead {
  const { host, platform } = shell;
  /** What is left to parse. The scene is asked once in each rest. */
  let calls: (LazyFunction | undefined)[] | undefined;

  function likelyCalls(): (LazyFunction | undefined)[] {
    const { likelyCalls: onTap, holdCalls } = shell.scene;
    if (gestures.pausing) return [host.menu];
    if (!gestures.down) return onTap ? onTap() : [];
    return holdCalls ? host.keys.filter((key) => host.held[key]).map(holdCalls) : [];
  }

  function parse(wanted: (LazyFunction | undefined)[]): void {
    try {
      if (shell.parseSome(wanted[0])) wanted.shift();
      else heap.parsedAt = platform.millis();
    } catch {
      // The call itself will meet the fault again, and show it.
      wanted.length = 0;
    }
  }

  const lookahead: Lookahead = {
    dueAt: 0,
    restart(now: number): void {
      calls = undefined;
      lookahead.dueAt = gestures.pausing ? now : now + REST_MS;
    },
    step(): void {
      const { scene, game } = shell;
      // An action game never rests, and an animation does once it is over.
      if (scene.realtime && !gestures.pausing) {
        lookahead.dueAt = platform.millis() + REST_MS;
        return;
      }
      if (!calls) {
        heap.likely = likelyCalls();
        calls = heap.likely.slice();
      }
      if (calls.length) {
        parse(calls);
        // What the idle work parses must make its own room.
        if (!calls.length) heap.parsedAt = 0;
      } else if (gestures.down && heap.likely[0] === host.menu) {
        // Listing a game's items of the pause menu parses their file.
        if (game && game.menu) game.menu(host.exit);
        collectGarbage();
        lookahead.dueAt = 0;
      } else if (!scene.idle || !scene.idle()) {
        if (!gestures.down) heap.settle();
        lookahead.dueAt = 0;
      }
    },
  };
  return lookahead;
}
