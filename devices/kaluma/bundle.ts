import { type Asset, readText } from '../../src/asset.ts';
import type { Bundle } from '../../src/shell/platform.ts';
import { kaluma } from './runtime.ts';

/** Where things lie in the flashed file, as offset and length. The stamp is also its last bytes. */
export interface Directory {
  stamp: string;
  parts: Record<string, [number, number]>;
}

const PROGRAM_SECTOR = 4;
const PROGRAM_SECTORS = 128;

/** Kaluma parses the program area only up to its first NUL. Everything after that is read from here. */
export function openBundle({ stamp, parts }: Directory): Bundle {
  const flash = new (kaluma.require('flash').Flash)(PROGRAM_SECTOR, PROGRAM_SECTORS);

  function asset(name: string): Asset {
    if (!parts[name]) throw new Error(`The firmware has no part "${name}"`);
    const start = parts[name][0];
    return { size: parts[name][1], read: (offset, into) => flash.read(0, into, start + offset) };
  }

  return {
    stamp,
    asset,
    load<Module>(name: string): Module {
      const code = asset(name);
      return new Function(readText(code, 0, code.size))();
    },
    intact(): boolean {
      // Compared as bytes: erased flash is not valid text.
      const end = new Uint8Array(stamp.length);
      asset('stamp').read(0, end);
      return end.every((byte, index) => byte === stamp.charCodeAt(index));
    },
  };
}
