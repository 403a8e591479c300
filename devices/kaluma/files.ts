import type { Asset } from '../../src/asset.ts';
import { kaluma } from './runtime.ts';

let opened = -1;

/** Opens a file of littlefs. Only the last one opened can be read: each costs the runtime a buffer. */
export function openFile(name: string): Asset | undefined {
  const fs = kaluma.require('fs');
  const path = `/${name}`;
  if (!fs.exists(path)) return undefined;
  if (opened >= 0) fs.close(opened);
  opened = fs.open(path);
  // `fs.read` spends a third of its time passing its arguments on to this.
  const { vfs, id } = fs.__fobj(opened);
  return {
    size: fs.stat(path).size,
    read(offset: number, into: Uint8Array): void {
      vfs.read(id, into, 0, into.length, offset);
    },
  };
}

export const listFiles = (): string[] => kaluma.require('fs').readdir('/');
