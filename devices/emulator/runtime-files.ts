import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { blockSize, decodeBlock, isUF2Block } from 'uf2';

export const FLASH_ADDRESS = 0x10000000;
const BOOTROM_BYTES = 16 * 1024;
const CACHE_FOLDER = envPaths('hivecade', { suffix: '' }).cache;

function locate(variable: string, cachedNames: string[]): string | undefined {
  return process.env[variable] || cachedNames.map((name) => join(CACHE_FOLDER, name)).find((path) => existsSync(path));
}

const firmwarePath = (): string | undefined => locate('KALUMA_FIRMWARE', ['kaluma.uf2', 'kaluma.bin']);
const bootromPath = (): string | undefined => locate('RP2040_BOOTROM', ['bootrom.bin']);

const HOW_TO_SUPPLY =
  `the emulator needs kaluma.uf2 (or kaluma.bin) and bootrom.bin in ${CACHE_FOLDER}, ` +
  'or their paths in KALUMA_FIRMWARE and RP2040_BOOTROM';

/** Whether the emulator can run here. If not, prints that `what` was skipped and why. */
export function emulatorAvailable(what: string): boolean {
  const available = Boolean(firmwarePath() && bootromPath());
  if (!available) console.log(`Skipped ${what}: ${HOW_TO_SUPPLY}.`);
  return available;
}

/** Copies a UF2 file, or a raw image of the start of flash, into `flash`. */
export function loadImage(flash: Uint8Array, file: Uint8Array): void {
  // The UF2 library reads from the start of a view's buffer, so it gets copies.
  const blockAt = (offset: number): Uint8Array => Uint8Array.from(file.subarray(offset, offset + blockSize));
  if (!isUF2Block(blockAt(0))) {
    flash.set(file);
    return;
  }
  for (let offset = 0; offset < file.length; offset += blockSize) {
    const { payload, flashAddress } = decodeBlock(blockAt(offset));
    flash.set(payload, flashAddress - FLASH_ADDRESS);
  }
}

export function readRuntimeFiles(): { firmware: Uint8Array; bootrom: Uint32Array } {
  const [firmware, bootrom] = [firmwarePath(), bootromPath()];
  if (!firmware || !bootrom) throw new Error(`Files are missing: ${HOW_TO_SUPPLY}.`);
  const rom = Uint8Array.from(readFileSync(bootrom));
  if (rom.length !== BOOTROM_BYTES) throw new Error(`${bootrom} is not the 16 KiB boot ROM as raw bytes.`);
  return { firmware: readFileSync(firmware), bootrom: new Uint32Array(rom.buffer) };
}
