import type { Asset } from '../asset.ts';
import type { Light } from '../draw/colours.ts';
import type { Drawing } from '../draw/graphics.ts';
import type { Key } from '../input/keys.ts';
import type { SaveFlash } from '../saves/journal.ts';
import type { Battery } from './game.ts';

/** The flashed file: code and data that stay in flash until they are wanted. */
export interface Bundle {
  /** Identifies the build. */
  stamp: string;
  asset(name: string): Asset;
  json<Value>(name: string): Value;
  /** Parses a module and returns its default export. It is freed once nothing refers to it. */
  load<Module>(name: string): Module;
  /** Lets `json` and `load` write over these bytes, which spares them a large block of heap. */
  lend(bytes: Uint8Array): void;
  /** False once the file has been written over, wholly or in part. */
  intact(): boolean;
}

/** The hardware, as the shell sees it. */
export interface Platform extends Drawing {
  boardId: string;
  version: string;
  layout: 'corners' | 'column';
  bundle: Bundle;
  fromBase64(text: string): Uint8Array;
  /** The key of each bit of a key edge. */
  keys: Key[];
  saveFlash: SaveFlash;
  file(name: string): Asset | undefined;
  files(): string[];
  /** From 0 to 1. */
  backlight(level: number): void;
  light?(colour: Light): void;
  /** Zero is silence. */
  tone?(hertz: number): void;
  battery(): Battery | undefined;
  millis(): number;
  micros(): number;
  entropy(): number;
  log(text: string): void;
}
