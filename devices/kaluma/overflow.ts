import { refusal } from '../../src/refusal.ts';
import { OVERFLOW_FILE, Overflow } from './overflow-format.ts';
import { type Flash, kaluma } from './runtime.ts';

type Read = (offset: number, into: Uint8Array) => void;

/** Apart from `files.ts`, which closes a file when the next is opened. */
function openOverflow(hash: string): Read {
  const fs = kaluma.require('fs');
  const path = `/${OVERFLOW_FILE}`;
  if (fs.exists(path)) {
    const file = fs.open(path);
    const { vfs, id } = fs.__fobj(file);
    const read: Read = (offset, into) => vfs.read(id, into, 0, into.length, offset);
    const start = new Uint8Array(Overflow.HashBytes);
    read(0, start);
    if (String.fromCharCode(...start) === hash) return read;
    fs.close(file);
  }
  throw refusal('Part of this game is missing. Install it again. Your saves are safe.');
}

/** Makes the program area seem to go on into the overflow. The build adds this to the boot program if there is one. */
export default function withOverflow(hash: string, flash: Flash): Pick<Flash, 'read'> {
  let read: Read | undefined;
  return {
    read(sector, into, offset): void {
      if (offset < Overflow.At) {
        flash.read(sector, into, offset);
        return;
      }
      read = read || openOverflow(hash);
      read(offset - Overflow.At, into);
    },
  };
}
