import type { Board } from '../../devices/boards/board.ts';
import { Emulator } from '../../devices/emulator/emulator.ts';
import { MockHandheld } from '../../devices/mock-runtime/mock-handheld.ts';
import { call, type Handheld } from '../../devices/virtual/handheld.ts';
import type { Random } from '../../src/random.ts';
import { buildFirmware, type Parts } from '../build/firmware.ts';

/** What a soak runs on. */
export interface Setup {
  parts: Parts;
  board: Board;
  seed: number;
  /** What the mock runtime reports as free. */
  freeHeap?: number;
}

export async function mock({ parts, board, seed, freeHeap }: Setup): Promise<MockHandheld> {
  return new MockHandheld({ board, seed, freeHeap, program: (await buildFirmware(board, parts)).file });
}

export async function emulator({ parts, board, seed }: Setup): Promise<Emulator> {
  return new Emulator({ board, seed, program: (await buildFirmware(board, parts)).file, skipIdle: true });
}

export const pick = <Item>(random: Random, items: Item[]): Item => items[random.below(items.length)];

const START_LIMIT_MS = 30_000;

/** Runs until the first picture is lit. The REPL answers once the start-up is over. */
export function start(handheld: Handheld): void {
  if (!handheld.run(START_LIMIT_MS, () => handheld.panel.on)) throw new Error(`It did not start. ${handheld.console}`);
}

/** Throws if the firmware has reported an exception, or has misused the panel. */
export function requireSound({ console: printed, panel }: Handheld): void {
  if (/hivecade:|Error/.test(printed)) throw new Error(`An exception: ${printed.slice(-600)}`);
  if (panel.pixelsOffGlass) throw new Error(`${panel.pixelsOffGlass} pixels were drawn off the glass`);
  if (panel.violations.length) throw new Error(`Against the datasheet: ${panel.violations}`);
}

/** Puts this record in the place of the saved settings, and keeps every other save. */
export function replaceSettings(handheld: Handheld, settings: string): void {
  const progress = call<string[]>(handheld, 'saves').filter((record) => !record.startsWith('settings|'));
  call(handheld, 'restore', [settings, ...progress]);
}
