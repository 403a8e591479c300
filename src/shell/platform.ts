import type { Asset, HashedAsset } from '../asset.ts';
import type { Light } from '../draw/colours.ts';
import type { Drawing } from '../draw/graphics.ts';
import type { ButtonLayout } from '../draw/sizes.ts';
import type { Gift } from '../gift.ts';
import type { Controls } from '../input/keys.ts';
import type { LazyFunction } from '../lazy.ts';
import type { SaveFlash } from '../saves/save-area.ts';
import type { Battery, DailyFactory, GameFactory, Host, RoundFactory, SaveRules } from './game.ts';

/** The flashed file's data, which stays in flash until it is wanted. */
export interface Bundle {
  /** Identifies the build. */
  stamp: string;
  asset(name: string): Asset;
  text(name: string): string;
  /** False once the file has been written over, wholly or in part. */
  intact(): boolean;
  /** From now on `text` reads through memory outside the heap, which then needs one large gap and not two. */
  reserveBuffer(): void;
}

/** Parses the code of lazy files. */
export interface Loader {
  /** Parses one piece of what a lazy function needs, or the `whole`, and returns whether it is ready to call. Any other is. */
  parseSome(lazy?: LazyFunction, whole?: boolean): boolean;
  /** Parsing is slow, and fills the heap more than anything else. */
  beforeParsing(listener: () => void): void;
  /** Lets go of the code of screens, but for `spared`. With `all`, also of the game's own, and of every variable. */
  unload(all?: boolean, spared?: (LazyFunction | undefined)[]): void;
}

/** What the first picture needs of the hardware and the flashed file. */
export interface Hardware extends Drawing {
  layout: ButtonLayout;
  /** Upright, then turned over. */
  controls: Controls[];
  bundle: Bundle;
  saveFlash: SaveFlash;
  fromBase64(text: string): Uint8Array;
  gift(field: keyof Gift): HashedAsset | undefined;
  files(): string[];
  /** From 0 to 1. */
  backlight(level: number): void;
  battery(): Battery | undefined;
}

/** The hardware and the program, as the shell sees them. */
export interface Platform extends Hardware {
  boardId: string;
  version: string;
  loader: Loader;
  /** By id, in the launcher's order. */
  games: Record<string, [create: GameFactory, rounds?: RoundFactory, daily?: DailyFactory]>;
  /** By game. */
  saveRules(): Record<string, SaveRules | undefined>;
  /** What a word means, for the REPL. */
  define(host: Host, word: unknown): string;
  file(name: string): Asset | undefined;
  meanings(): Asset | undefined;
  light?(colour: Light): void;
  /** Zero is silence. */
  tone?(hertz: number): void;
  millis(): number;
  micros(): number;
  entropy(): number;
  /** Bytes of the heap that neither objects nor garbage take. */
  freeHeap(): number;
  /** Restarts the chip at once. */
  restart(): never;
  log(text: string): void;
}
