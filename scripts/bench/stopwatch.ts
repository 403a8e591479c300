import type { Emulator } from '../../devices/emulator/emulator.ts';
import { call } from '../../devices/virtual/handheld.ts';
import type { KeyName } from '../../devices/virtual/wiring.ts';
import type { Random } from '../../src/random.ts';
import { DEFAULT_SETTINGS } from '../../src/shell/settings/settings.ts';
import { LAUNCHER } from '../../src/shell/shell.ts';

export interface Target {
  /** In milliseconds, unless `unit` says otherwise. Actions on the handheld have theirs in `budgets.ts`. */
  median?: number;
  worst?: number;
  /** What the best other device takes, on 240x135. */
  peer?: string;
  unit?: string;
  /** The picture is finished once no pixel has changed for this long. Below zero, the first pixel counts. */
  restMs?: number;
}

export const TARGETS = {
  move: { peer: '12 to 163', restMs: 14 },
  open: { restMs: 600 },
} satisfies Record<string, Target>;

/** An answer that begins later than this gets a row of its own. */
const LATE_FIRST_PIXEL_MS = 30;

export type Results = Map<string, { target: Target; samples: number[] }>;

/** Longer than the slowest screen takes to follow the flash that answers its press. */
const REST_MS = 300;
const UNTIMED_MS = 120;
const TAP_MS = 45;

/** Plays an emulated handheld, and times what it does from the deciding moment to the last changed pixel. */
export class Stopwatch {
  readonly results: Results = new Map();
  private firstPixelAt = 0;

  constructor(
    readonly handheld: Emulator,
    readonly random: Random,
    private readonly readingMs: number,
  ) {}

  record(name: string, target: Target, value: number): void {
    if (!this.results.has(name)) this.results.set(name, { target, samples: [] });
    this.results.get(name)?.samples.push(value);
  }

  /** A little longer each time, so that presses fall at every point of the firmware's tick. */
  wait(ms: number): void {
    this.handheld.run(ms + this.random.below(1700) / 100);
  }

  /** Waits while the player takes in a screen, or the item that her cursor has come to. */
  read(): void {
    this.wait(this.readingMs);
  }

  call<Value>(method: string, ...values: unknown[]): Value {
    return call(this.handheld, method, ...values);
  }

  isLit(): boolean {
    return Object.values(this.handheld.led).some(Boolean);
  }

  /** Runs, noting when the first pixel after `start` arrives. */
  private watchFrom(start: number, ms: number, until: () => boolean): void {
    const { handheld } = this;
    handheld.run(ms, () => {
      if (this.firstPixelAt <= start && handheld.panel.lastPixelAt > start) this.firstPixelAt = handheld.now;
      return until();
    });
  }

  private recordFirstPixel(name: string, start: number): void {
    const ms = this.firstPixelAt - start;
    this.record('Any press, to the first pixel that answers it', {}, ms);
    if (ms > LATE_FIRST_PIXEL_MS) this.record(`${name}, to its first pixel`, {}, ms);
  }

  /** Waits for a picture that began at `start`, and returns how long it took. */
  private picture(start: number, target: Target): number {
    const { handheld } = this;
    const rest = target.restMs ?? REST_MS;
    const drawn = (): boolean => handheld.panel.lastPixelAt > start;
    this.watchFrom(start, 3000, () => drawn() && handheld.now - handheld.panel.lastPixelAt > rest);
    if (!drawn()) throw new Error(`Nothing was drawn. ${handheld.console.slice(-300)}`);
    return handheld.panel.lastPixelAt - start;
  }

  /** Taps a key. Some act on the press, as the launcher's B does, and some on the release; whichever it is, that edge decides. */
  tap(key: KeyName, name?: string, target: Target = {}): void {
    const { handheld } = this;
    let start = handheld.now;
    this.firstPixelAt = 0;
    handheld.key(key, true);
    this.watchFrom(start, TAP_MS + this.random.below(1700) / 100, () => false);
    if (target !== TARGETS.open && !(handheld.panel.lastPixelAt > start)) start = handheld.now;
    handheld.key(key, false);
    if (name) this.record(name, target, this.picture(start, target));
    if (name) this.recordFirstPixel(name, start);
    this.wait(name ? 40 : UNTIMED_MS);
  }

  /** Holds keys. The moment at which they count as held decides. `litName` also times the LED's answer. */
  hold(keys: KeyName[], name: string, target: Target = {}, holdMs = DEFAULT_SETTINGS.holdMs, litName?: string): void {
    const { handheld } = this;
    const start = handheld.now + holdMs;
    this.firstPixelAt = 0;
    for (const key of keys) handheld.key(key, true);
    if (litName) {
      this.watchFrom(start - 1, holdMs + 200, () => handheld.now > start && this.isLit());
      if (this.isLit()) this.record(litName, {}, handheld.now - start);
    }
    this.record(name, target, this.picture(start - 1, target) - 1);
    this.recordFirstPixel(name, start);
    for (const key of keys) handheld.key(key, false);
    this.wait(40);
  }

  /** Times a REPL call from its Enter key. */
  request(name: string, target: Target, method: string, ...values: unknown[]): void {
    this.call(method, ...values);
    this.record(name, target, this.picture(this.handheld.enteredAt, target));
  }

  /** `game` is what it must lead to. */
  powerOn(name: string, target: Target, game = LAUNCHER): void {
    const { handheld } = this;
    handheld.reboot();
    handheld.run(3000, () => handheld.panel.on && handheld.backlight > 0);
    this.record(name, target, handheld.now);
    this.wait(900);
    const opened = this.call<{ game: string }>('status').game;
    if (opened !== game) throw new Error(`${name}: it led to ${opened}`);
  }
}
