import { refusal } from '../../src/refusal.ts';
import { sumsOf } from '../agents/protocol.ts';
import { fileSum } from '../inbox/manifest.ts';
import { OVERFLOW_FILE } from '../kaluma/overflow-format.ts';
import { Place } from '../kaluma/records.ts';
import { PROGRAM_OFFSET, SECTOR_BYTES } from '../virtual/flash-chip.ts';
import { layOutInbox, type SqueezedPack, squeezePack } from './inbox.ts';
import { OVERFLOW_NAME, splitProgram } from './overflow.ts';
import { blocksFor, type Pack, USABLE_BLOCKS } from './packs.ts';
import { type Extras, framed, recordsOf } from './records.ts';
import { squeezeBytes } from './squeeze.ts';
import { encodeUf2 } from './uf2.ts';

export interface Contents extends Extras {
  /** From `readRuntime`. */
  runtime: Uint8Array;
  program: Uint8Array;
  packs: Pack[];
}

export interface Uf2File {
  name: string;
  bytes: Uint8Array;
}

/** As many as the inbox's manifest is sure to hold. */
export const MAX_PACKS = 20;
const PROGRAM_SECTOR = PROGRAM_OFFSET / SECTOR_BYTES;
const PROGRAM_SECTORS = 128;

const sectorsFor = (bytes: Uint8Array = new Uint8Array()): number => Math.ceil(bytes.length / SECTOR_BYTES);
/** Downwards, so that meanings already on the board lose their end first, and are seen to be gone. */
const downFrom = (end: number, start: number): number[] => Array.from({ length: end - start }, (_, at) => end - 1 - at);

/** The sectors that hold nothing of the user's, and that this file needs for nothing else. */
function spareSectors({ runtime, program }: Contents, meaningsSectors: number): number[] {
  return [
    ...downFrom(Place.Meanings, sectorsFor(runtime)),
    ...downFrom(PROGRAM_SECTOR + PROGRAM_SECTORS, PROGRAM_SECTOR + sectorsFor(program)),
    ...downFrom(Place.GiftAnnex, Place.Meanings + meaningsSectors),
  ];
}

function uf2Of(contents: Contents, packs: SqueezedPack[]): Uint8Array | undefined {
  const { runtime, program, meanings } = contents;
  const spare = spareSectors(contents, sectorsFor(meanings && framed(meanings)));
  const inbox = packs.length ? layOutInbox(packs, spare) : [];
  return inbox && encodeUf2([[0, runtime], ...recordsOf(contents), [PROGRAM_OFFSET, program], ...inbox]);
}

function checkRoom(packs: Pack[], overflowBytes = 0): void {
  if (packs.length > MAX_PACKS) throw refusal(`One UF2 carries at most ${MAX_PACKS} packs. Choose fewer.`);
  const excess =
    packs.reduce((sum, { bytes }) => sum + blocksFor(bytes.length), blocksFor(overflowBytes)) - USABLE_BLOCKS;
  if (excess > 0) throw refusal(`These packs are ${4 * excess} KB more than a board holds. Choose fewer.`);
}

/**
 * One file, or two to copy in turn if the packs do not fit beside the meanings. None writes to the saves or to
 * littlefs: the packs wait in the inbox for the board's first start.
 */
export function assembleUf2(name: string, { program, ...others }: Contents): Uf2File[] {
  const { file, overflow } = splitProgram(program);
  const contents = { ...others, program: file };
  checkRoom(contents.packs, overflow?.length);
  const packs = contents.packs.map(squeezePack);
  if (overflow)
    packs.unshift({
      name: OVERFLOW_NAME,
      file: OVERFLOW_FILE,
      sum: fileSum(sumsOf(overflow)),
      ...squeezeBytes(overflow),
    });
  const whole = uf2Of(contents, packs);
  if (whole) return [{ name, bytes: whole }];
  const first = uf2Of({ ...contents, meanings: undefined }, packs);
  if (!first) throw refusal('These packs are too large for a UF2. Choose fewer, and add the others with another file.');
  const numbered = (number: number): string => `${name.replace(/\.uf2$/i, '')}-${number}.uf2`;
  return [
    { name: numbered(1), bytes: first },
    { name: numbered(2), bytes: uf2Of(contents, []) as Uint8Array },
  ];
}
