import { createHash } from 'node:crypto';
import type { Board } from '../../devices/boards/board.ts';
import { BOOT_ROOM, overflowMark } from '../../devices/flash-image/overflow.ts';
import type { ProgramParts } from '../../devices/flash-image/program-file.ts';
import type { BootData } from '../../devices/kaluma/boot.ts';
import { ChunkTable, TEXTS_AT } from '../../devices/kaluma/chunk-format.ts';
import { Overflow } from '../../devices/kaluma/overflow-format.ts';
import { toSevenBits } from '../../src/asset.ts';
import type { LinkedChunk } from './link.ts';
import type { CompiledProgram } from './program.ts';

/** Bytes that the firmware finds by their offset: a chunk of code, or an asset. */
export interface Item {
  /** For the table of sizes. */
  label: string;
  /** The id of the one game that needs it, if only one does. */
  game?: string;
  bytes: Uint8Array;
}

export interface Contents {
  program: CompiledProgram;
  /** What `compileModule` makes of `devices/kaluma/overflow.ts`. */
  overflowReader: string;
  /** By their numbers. */
  chunks: Item[];
  /** By name. Several names may share an item. */
  sharedAssets: Map<string, Item>;
  boardAssets: Map<string, Item>;
}

export interface Layout extends ProgramParts {
  /** What `hivecade.about().build` says when this file runs. */
  stamp: string;
  /** In the program area. */
  fileBytes: number;
  overflowBytes: number;
}

export const itemsIn = ({ chunks, sharedAssets, boardAssets }: Contents): Item[] => [
  ...new Set([...chunks, ...sharedAssets.values(), ...boardAssets.values()]),
];

export const sizeOfAll = (items: Iterable<Item>): number =>
  [...items].reduce((sum, { bytes }) => sum + bytes.length, 0);

const stampOf = (...parts: (string | Uint8Array)[]): string =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, Overflow.HashBytes);

/** As `chunk-format.ts` describes. */
export function packChunk({ pieces, imports }: LinkedChunk): Uint8Array {
  const lengthOf = (code: string): Buffer => Buffer.from(toSevenBits(code.length, ChunkTable.LengthBytes));
  return Buffer.concat([
    Buffer.from(imports.flatMap((id) => toSevenBits(id, ChunkTable.NumberBytes))),
    ...[...pieces, ''].flatMap((code) => [lengthOf(code), Buffer.from(code)]),
  ]);
}

/** As `bundle.ts` reads it. A board finds a name sooner the earlier it comes, and needs these first. */
function directoryOf(assets: [name: string, item: Item][], offsets: Map<Item, number>): string {
  const entries = assets.map(([name, item]) => `${name}:${offsets.get(item)}:${item.bytes.length}: `);
  const rank = (entry: string): number => +!/^(manifest:|tuning:|fonts\/)/.test(entry);
  return ` ${entries.sort((one, other) => rank(one) - rank(other)).join('')}`;
}

/** Gives everything its place in the flashed file, or in the overflow if it is among `moved`. */
export function layOut({ screen }: Board, contents: Contents, moved = new Set<Item>()): Layout {
  const { program, chunks, sharedAssets, boardAssets } = contents;
  const offsets = new Map<Item, number>();
  function place(items: Item[], at: number): Buffer {
    for (const item of items) {
      offsets.set(item, at);
      at += item.bytes.length;
    }
    return Buffer.concat(items.map(({ bytes }) => bytes));
  }

  // In both places the chunks come first, as each must follow the zeros that end a chunk.
  const items = [...new Set([...chunks, ...sharedAssets.values()])];
  const { staying = [], leaving = [] } = Object.groupBy(items, (item) => (moved.has(item) ? 'leaving' : 'staying'));
  const zeros = Buffer.alloc(ChunkTable.LengthBytes);
  const content = Buffer.concat([zeros, place(leaving, Overflow.At + Overflow.HashBytes + zeros.length)]);
  const hash = stampOf(content);
  const overflow = Buffer.concat(moved.size ? [Buffer.from(hash), content] : []);

  const chunksAt = TEXTS_AT + program.texts.length;
  const shared = place(staying, chunksAt + chunks.length * ChunkTable.EntryBytes);
  const table = program.chunks.flatMap(({ lifetime, imports }, id) => {
    const start = (offsets.get(chunks[id]) as number) + imports.length * ChunkTable.NumberBytes;
    return [...toSevenBits(start, ChunkTable.EntryBytes - 1), lifetime];
  });
  const middle = Buffer.concat([program.texts, Buffer.from(table), shared]);
  const own = place([...boardAssets.values()], TEXTS_AT + middle.length);
  const directory = directoryOf([...sharedAssets, ...boardAssets], offsets);
  const tail = Buffer.concat([own, Buffer.from(directory)]);
  const reader = moved.size ? `(function(){${contents.overflowReader}})()("${hash}",` : '(';
  const bootCode = program.boot.replace('WITH_OVERFLOW(', () => reader);
  const stamp = stampOf(bootCode, middle, tail);
  const stampAt = TEXTS_AT + middle.length + tail.length;
  const data: BootData = { chunksAt, directoryAt: stampAt - directory.length, stampAt, stamp, screen };
  const boot = Buffer.from(bootCode.replace('BOOT_DATA', () => JSON.stringify(data)));
  if (boot.length >= BOOT_ROOM) throw new Error(`The boot program has ${boot.length} bytes, and room for ${BOOT_ROOM}`);
  const padding = Buffer.alloc(BOOT_ROOM - boot.length);
  return {
    editionPart: Buffer.concat([overflow, middle]),
    boardPart: Buffer.concat([boot, padding, overflowMark(overflow), tail, Buffer.from(stamp)]),
    stamp,
    fileBytes: stampAt + stamp.length,
    overflowBytes: overflow.length,
  };
}
