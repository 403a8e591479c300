import { type Asset, readText } from '../../src/asset.ts';
import type { Bundle } from '../../src/shell/platform.ts';
import { kaluma } from './runtime.ts';

/** The flashed file ends with its directory and then its stamp. */
export interface FileEnd {
  directoryAt: number;
  stampAt: number;
  stamp: string;
}

const PROGRAM_SECTOR = 4;
const PROGRAM_SECTORS = 128;

/** Kaluma parses the program area only up to its first NUL. Everything after that is read from here. */
export function openBundle({ directoryAt, stampAt, stamp }: FileEnd): Bundle {
  const flash = new (kaluma.require('flash').Flash)(PROGRAM_SECTOR, PROGRAM_SECTORS);
  const assetAt = (start: number, size: number): Asset => ({
    size,
    read: (offset, into) => flash.read(0, into, start + offset),
  });

  // ` name:offset:size:` for each part. One string takes a third of the heap that an object would.
  let directory = '';

  function asset(name: string): Asset {
    directory = directory || readText(assetAt(directoryAt, 0), 0, stampAt - directoryAt);
    const at = directory.indexOf(` ${name}:`);
    if (at < 0) throw new Error(`The firmware has no part "${name}"`);
    const entry = directory.substr(at + name.length + 2, 16).split(':', 2);
    return assetAt(+entry[0], +entry[1]);
  }

  let spare: Uint8Array | undefined;

  function text(name: string): string {
    const { size, read } = asset(name);
    const bytes = spare && size <= spare.length ? spare.subarray(0, size) : new Uint8Array(size);
    read(0, bytes);
    return new TextDecoder().decode(bytes);
  }

  return {
    stamp,
    lend(bytes: Uint8Array): void {
      spare = bytes;
    },
    asset,
    json: (name) => JSON.parse(text(name)),
    load: (name) => new Function('$', text(name))(text),
    intact(): boolean {
      // Compared in base64: erased flash is not valid text.
      const end = new Uint8Array(stamp.length);
      flash.read(0, end, stampAt);
      return kaluma.btoa(end) === kaluma.btoa(new TextEncoder().encode(stamp));
    },
  };
}
