import { createGestures } from '../input/gestures.ts';
import { tidy } from '../saves/writing.lazy.ts';
import { t } from '../text.ts';
import { showFault, showNotice, showPause } from './dialogs.lazy.ts';
import { LOW_BATTERY_PERCENT } from './game.ts';
import { guardHeap } from './heap-guard.ts';
import { createLookahead } from './lookahead.ts';
import type { Power } from './power.ts';
import type { Shell } from './shell.ts';

/** Time is counted in thirds of a millisecond, which makes a sixtieth of a second a whole number. */
const THIRDS_PER_TICK = 50;
/** Writing a new file stops the program for longer than this. */
const STALL_MS = 400;
const CHORES_EVERY_TICKS = 6;
const QUIET_BEFORE_CHORES_MS = 900;
const BATTERY_EVERY_MS = 20_000;

/**
 * Returns the function to call as often as possible, which returns false when the program must stop. `nextKeys` gives
 * the keys down after the oldest unread edge, or -1. Its first answer is the keys that were down at the start.
 */
export function createLoop(
  shell: Shell,
  power: Power,
  nextKeys: () => number,
  hibernate: () => boolean,
): () => boolean {
  const { host, platform, pending, core } = shell;
  const { warnings } = core;
  const { journal } = core.records;
  const { settings } = host;
  const { millis } = platform;
  const signals = shell.signals();
  const gestures = createGestures(
    (key, gesture) => {
      shell.scene.input(key, gesture);
      if (changes !== shell.changes) followChange();
    },
    () => showPause(shell),
    host.held,
  );
  const heap = guardHeap(shell);
  const lookahead = createLookahead(shell, heap, gestures);
  let changes = -1;
  let keySettings = '';
  let hasStarted = false;
  let hasWarned = false;
  let tidiedAt = -1;
  let tickedAt = millis();
  let tickDue = tickedAt * 3;
  let keyAt = tickedAt;
  let batteryAt = tickedAt;
  let untilChores = CHORES_EVERY_TICKS;

  function followChange(): void {
    const { turned, holdMs, holds } = settings;
    const current = [turned, holdMs, holds].join();
    changes = shell.changes;
    heap.hasGrown = true;
    heap.likely = [];
    // An action game never rests, so this is its only chance.
    if (shell.scene.realtime) heap.settle();
    lookahead.restart(millis());
    gestures.waitsForRelease = !shell.scene.realtime && !shell.scene.fullScreen;
    gestures.silence();
    if (current === keySettings) return;
    keySettings = current;
    gestures.configure(platform.controls[+turned].roles, holdMs, holds);
  }

  function takeKeys(down: number, now: number): void {
    keyAt = now;
    if (down && !shell.seeded) {
      shell.seeded = true;
      host.random.stir(platform.micros());
    }
    if (power.touch(now) || !hasStarted) gestures.ignore(down);
    else gestures.change(down, now);
    hasStarted = true;
    lookahead.restart(now);
  }

  /** Warns once each time the battery runs low. */
  function checkBattery(): void {
    const battery = platform.battery();
    if (!battery || battery.charging) {
      hasWarned = false;
    } else if (battery.percent <= LOW_BATTERY_PERCENT && !hasWarned) {
      hasWarned = true;
      showNotice(shell, t`Battery low`, t`Plug in the USB cable soon. Your games are saved.`);
    }
  }

  /** The slow things, done while nobody is waiting. */
  function doChores(now: number): void {
    untilChores = CHORES_EVERY_TICKS;
    if (shell.wasPlayedByRepl) lookahead.restart(now);
    shell.wasPlayedByRepl = false;
    power.check(now, hibernate);
    // There is no telling how long it will sleep.
    if (power.asleep && !shell.isToldTheDate) host.today = undefined;
    const isBusy = shell.scene.realtime || gestures.down || lookahead.dueAt || power.asleep;
    heap.check(!!lookahead.dueAt && now > lookahead.dueAt && !shell.scene.realtime);
    if (isBusy || now - keyAt < QUIET_BEFORE_CHORES_MS) return;
    core.screen.dropScratch();
    heap.settle();
    if (tidiedAt !== journal.sequence) {
      if (!tidy(journal)) tidiedAt = journal.sequence;
    } else if (now >= batteryAt) {
      batteryAt = now + BATTERY_EVERY_MS;
      checkBattery();
    }
  }

  function tick(now: number): void {
    tickedAt = now;
    tickDue += THIRDS_PER_TICK;
    if (tickDue < now * 3) tickDue = now * 3 + THIRDS_PER_TICK;
    if (gestures.down) gestures.tick(now);
    const { scene } = shell;
    if (scene.tick && !gestures.pausing && !power.asleep) scene.tick();
    if (pending.length) (pending.shift() as () => void)();
    else if (warnings.length) showNotice(shell, t`About your saves`, warnings.shift() as string);
    if (signals.dueAt && now >= signals.dueAt) signals.expire(now);
    if (!--untilChores) doChores(now);
  }

  return (): boolean => {
    const now = millis();
    if (now - tickedAt > STALL_MS && !platform.bundle.intact()) return false;
    try {
      if (changes !== shell.changes) followChange();
      const down = nextKeys();
      // Edges come before the tick, so that a tap made during a stall is never taken for a hold.
      if (down >= 0) takeKeys(down, now);
      else if (now * 3 >= tickDue) tick(now);
      else if (gestures.holdAt && now >= gestures.holdAt) gestures.tick(now);
      else if (lookahead.dueAt && now > lookahead.dueAt) lookahead.step();
    } catch (error) {
      showFault(shell, error);
    }
    return true;
  };
}
