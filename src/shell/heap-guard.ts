import { collectGarbage } from '../garbage.ts';
import type { LazyFunction } from '../lazy.ts';
import { isOfGame, linesOf, placeOf } from '../saves/save-index.ts';
import { t } from '../text.ts';
import { REOPEN_KEY, REOPEN_SAVE } from './boot-save.ts';
import { createMenu } from './dialogs.lazy.ts';
import type { Shell } from './shell.ts';

/** Bytes of free heap. */
const enum Free {
  /** With less, the screens that were left make way for the next. The largest, parsed ahead, must not make it tight. */
  Roomy = 48_000,
  /** With less, code that was parsed ahead is let go too. */
  Tight = 41_000,
  /** What the code of a small screen takes. */
  ForParsing = 4000,
  /** Below this, the heap may have no gap left for a piece of code. */
  Least = 30_000,
  /** Writing a save takes five copies of it, so a game with a large one needs up to this much more. */
  ForSaves = 11_000,
}

/** Files that are parsed this close together share one collection of garbage. */
const SAME_ACTION_MS = 110;

export interface HeapGuard {
  /** Set when a scene or a parse has left something behind. */
  hasGrown: boolean;
  /** When code was last parsed. */
  parsedAt: number;
  /** What the next press is likely to call, which is the last to be let go. */
  likely: (LazyFunction | undefined)[];
  /** Tidies up, if it has grown. Or else the runtime would collect in the middle of the next picture. */
  settle(): void;
  /** Call it often, to see that the heap is not running out. While `isWorking`, some of it is only borrowed. */
  check(isWorking: boolean): void;
}

/** Decides when garbage is collected and code is let go. */
export function guardHeap(shell: Shell): HeapGuard {
  const { platform } = shell;
  const { loader, freeHeap } = platform;
  const { held } = shell.host;
  const { dropScratch } = shell.core.screen;
  const { journal } = shell.core.records;
  let reserve = 0;
  let reserveFor = '';

  /** The open game's saves are sized again after each write, as a Bee may grow large in one sitting. */
  function least(): number {
    const { gameId } = shell;
    if (reserveFor !== gameId + journal.sequence) {
      const lines = linesOf(journal.index).filter((line) => isOfGame(line, gameId));
      reserve = Math.min(Free.ForSaves, 2.8 * Math.max(0, ...lines.map((line) => placeOf(line).length)));
      reserveFor = gameId + journal.sequence;
    }
    return Free.Least + reserve;
  }

  /** The runtime keeps every string that is typed on the REPL. Before they fill the heap, this restarts into the same game. */
  function restart(): void {
    // Leaving the scene saves what it holds.
    shell.close();
    shell.host.saves.store(REOPEN_KEY, REOPEN_SAVE, shell.gameId);
    platform.log(
      t.untranslated`hivecade: restarting, as the lines typed here have filled the heap. Your game is saved.`,
    );
    platform.restart();
  }

  function makeRoom(): void {
    // What is parsed among garbage lands high up, and splits the last large gaps.
    if (hasFree(Free.Roomy)) return;
    // A menu that is on the glass, or the pause that is on its way, would only be parsed again.
    const menu = shell.scene.dialog === 'menu' || (held.y && held.b) ? createMenu : undefined;
    loader.unload(false, guard.likely.concat(menu));
    if (hasFree(Free.Tight + Free.ForParsing) || !guard.likely.length) return;
    loader.unload(false, [menu]);
    collectGarbage();
  }

  function hasFree(bytes: number): boolean {
    collectGarbage();
    return freeHeap() > bytes;
  }

  /** Gives up one thing after another, until there is room. */
  function relieve(isWorking?: boolean): void {
    if (hasFree(Free.Tight)) return;
    dropScratch();
    if (hasFree(Free.Tight)) return;
    loader.unload(false, guard.likely);
    if (hasFree(Free.Tight)) return;
    loader.unload();
    if (!hasFree(isWorking ? Free.Least : least())) restart();
  }

  const guard: HeapGuard = {
    hasGrown: false,
    parsedAt: 0,
    likely: [],
    settle(): void {
      if (guard.hasGrown) relieve();
      guard.hasGrown = false;
    },
    check(isWorking: boolean): void {
      const free = freeHeap();
      // Sizing the saves is slow, and needless until the heap is this full.
      if (free <= Free.Least + Free.ForSaves && free <= (isWorking ? Free.Least : least())) relieve(isWorking);
    },
  };

  loader.beforeParsing(() => {
    guard.hasGrown = true;
    dropScratch();
    if (platform.millis() > guard.parsedAt + SAME_ACTION_MS) makeRoom();
    guard.parsedAt = platform.millis();
  });
  return guard;
}
