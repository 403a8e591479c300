import crc32 from 'crc/calculators/crc32';
import { blockSize, decodeBlock, encodeBlock, type UF2BlockData, UF2DecodeError, UF2Flags } from 'uf2';
import { refusal } from '../../src/refusal.ts';
import { Place } from '../kaluma/records.ts';
import { ERASED, FLASH_BYTES, PAGE_BYTES, SECTOR_BYTES } from '../virtual/flash-chip.ts';
import type { Stretch } from './records.ts';
import { checkRuntime, KALUMA_URL } from './runtime.ts';

/** A block carries one page. */
export const MAX_UF2_BYTES = (FLASH_BYTES / PAGE_BYTES) * blockSize;

const FLASH_ADDRESS = 0x10000000;
const RP2040_FAMILY = 0xe48bff56;
/** The Pico SDK puts the build's name in the binary. */
const BUILD_NAME = /kaluma-[a-z0-9]+-([a-z0-9-]+?)-(\d+\.\d+\.\d+(?:-beta\.\d+)?)/;

/** The flash image in the file at `KALUMA_URL`. */
const RELEASE = { bytes: 505_856, crc32: 0x7e36916 };

const RUNTIME_BYTES = Place.Meanings * SECTOR_BYTES;
const NOT_KALUMA = 'This UF2 is not Kaluma';
const CURE = 'use that';

const unfit = (reason: string): Error => refusal(`${reason}. Download ${KALUMA_URL} and ${CURE}.`);

function blocksOf(file: Uint8Array): UF2BlockData[] {
  const blocks: UF2BlockData[] = [];
  try {
    do blocks.push(decodeBlock(file.subarray(blocks.length * blockSize, (blocks.length + 1) * blockSize)));
    while (blocks.length * blockSize < file.length);
  } catch (error) {
    if (!(error instanceof UF2DecodeError)) throw error;
    throw unfit(blocks.length ? 'This UF2 file is damaged or cut short' : 'This is not a UF2 file');
  }
  return blocks;
}

function checkBlocks(blocks: UF2BlockData[]): void {
  if (blocks.some(({ boardFamily }) => boardFamily !== RP2040_FAMILY)) throw unfit('This UF2 is not for the RP2040');
  if (blocks.some((block, index) => block.blockNumber !== index || block.totalBlocks !== blocks.length)) {
    throw unfit('This UF2 file is damaged or cut short');
  }
}

/** Whether what `readRuntime` gave is the released file, and not a build of someone's own, which cannot be checked. */
export const isReleased = (runtime: Uint8Array): boolean =>
  runtime.length === RELEASE.bytes && crc32(runtime) >>> 0 === RELEASE.crc32;

/** The start of flash as the runtime's UF2 would leave it. */
export function readRuntime(file: Uint8Array): Uint8Array {
  const blocks = blocksOf(file);
  // First, so that Kaluma for another board is named as such, whatever its chip and size.
  const latin1 = new TextDecoder('latin1');
  const name = BUILD_NAME.exec(blocks.map(({ payload }) => latin1.decode(payload)).join(''));
  if (name) checkRuntime({ board: name[1], version: name[2] }, 'This UF2', CURE);
  checkBlocks(blocks);

  const flash = new Uint8Array(RUNTIME_BYTES).fill(ERASED);
  let end = 0;
  for (const { flashAddress, payload } of blocks) {
    const offset = flashAddress - FLASH_ADDRESS;
    if (offset < 0 || offset + payload.length > RUNTIME_BYTES)
      throw unfit(
        name
          ? `This UF2 is not Kaluma alone: it writes outside the first ${RUNTIME_BYTES / 1024} KB of flash`
          : NOT_KALUMA,
      );
    flash.set(payload, offset);
    end = Math.max(end, offset + payload.length);
  }
  const runtime = flash.subarray(0, end);
  if (blocks.length * PAGE_BYTES === RELEASE.bytes && !isReleased(runtime))
    throw unfit("This UF2 file is damaged: it has the size of Kaluma's release, but not its checksum");
  if (!name) throw unfit(NOT_KALUMA);
  return runtime;
}

export function wholeSectors(bytes: Uint8Array): Uint8Array {
  const padded = new Uint8Array(Math.ceil(bytes.length / SECTOR_BYTES) * SECTOR_BYTES).fill(ERASED);
  padded.set(bytes);
  return padded;
}

/**
 * The boot ROM erases a sector at every 16th block number, not at every new address, and starts over if the total
 * changes. So each stretch is padded to whole sectors, and the blocks are numbered as one file.
 */
export function encodeUf2(stretches: Stretch[]): Uint8Array {
  const pages = stretches.flatMap(([offset, bytes]) => {
    const padded = wholeSectors(bytes);
    return Array.from({ length: padded.length / PAGE_BYTES }, (_, page) => ({
      flashAddress: FLASH_ADDRESS + offset + page * PAGE_BYTES,
      payload: padded.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES),
    }));
  });
  const common = { flags: UF2Flags.familyIDPresent, boardFamily: RP2040_FAMILY, totalBlocks: pages.length };
  const file = new Uint8Array(pages.length * blockSize);
  for (const [blockNumber, page] of pages.entries()) {
    file.set(encodeBlock({ ...common, ...page, blockNumber }), blockNumber * blockSize);
  }
  return file;
}
