import type { Asset } from '../../src/asset.ts';
import type { Bundle } from '../../src/shell/platform.ts';
import { PROGRAM_SECTOR, PROGRAM_SECTORS } from './chunk-format.ts';
import { type Flash, kaluma } from './runtime.ts';

/** The flashed file ends with the directory of its assets and then its stamp. */
export interface FileEnd {
  directoryAt: number;
  stampAt: number;
  stamp: string;
}

/** The build puts `overflow.ts` in its place, or nothing. */
declare const WITH_OVERFLOW: (flash: Flash) => Pick<Flash, 'read'>;

/** As long as nearly every piece of code. */
const BUFFER_BYTES = 3600;

export interface OpenBundle extends Bundle {
  read(offset: number, into: Uint8Array): void;
  textAt(offset: number, length: number): string;
}

/** Kaluma parses the program area only up to its first NUL. Everything after that is read from here. */
export function openBundle(
  { directoryAt, stampAt, stamp }: FileEnd,
  allocate: (bytes: number) => Uint8Array,
): OpenBundle {
  const flash = WITH_OVERFLOW(new (kaluma.require('flash').Flash)(PROGRAM_SECTOR, PROGRAM_SECTORS));
  let buffer: Uint8Array | undefined;

  function textAt(offset: number, length: number): string {
    const bytes = buffer && length <= BUFFER_BYTES ? buffer.subarray(0, length) : new Uint8Array(length);
    flash.read(0, bytes, offset);
    return new TextDecoder().decode(bytes);
  }

  // ` name:offset:size:` for each asset. It is kept only during the start, which looks up many.
  let kept = '';

  function find(name: string): string[] {
    const directory = kept || textAt(directoryAt, stampAt - directoryAt);
    kept = buffer ? '' : directory;
    const at = directory.indexOf(` ${name}:`);
    if (at < 0) throw new Error(`No asset ${name}`);
    return directory.substr(at + name.length + 2, 16).split(':', 2);
  }

  return {
    stamp,
    textAt,
    reserveBuffer(): void {
      buffer = allocate(BUFFER_BYTES);
      kept = '';
    },
    read: (offset, into) => flash.read(0, into, offset),
    asset(name: string): Asset {
      const entry = find(name);
      const start = +entry[0];
      return { size: +entry[1], read: (offset, into) => flash.read(0, into, start + offset) };
    },
    text(name: string): string {
      const entry = find(name);
      return textAt(+entry[0], +entry[1]);
    },
    intact(): boolean {
      // Compared in base64: erased flash is not valid text.
      const end = new Uint8Array(stamp.length);
      flash.read(0, end, stampAt);
      return kaluma.btoa(end) === kaluma.btoa(new TextEncoder().encode(stamp));
    },
  };
}
