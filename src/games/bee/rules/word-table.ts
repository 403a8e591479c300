import type { Asset } from '../../../asset.ts';
import { Code, Layout, Table } from './word-format.ts';

/**
 * Reads the lines of a group, and `Code.GroupEnd` after them. `group` is a set without its low bits, and `index` is room
 * to work in.
 */
export function readGroup(read: Asset['read'], group: number, into: Uint8Array, index: Uint8Array): void {
  read(Layout.TableAt + 2 * (group % Table.BucketCount), index);
  const first = (index[0] << 7) | index[1];
  const end = (((index[2] << 7) | index[3]) - first) * Table.EntryBytes;
  const tag = group >> Table.TagShift;
  read(Layout.TableAt + Table.BucketsBytes + first * Table.EntryBytes, index);
  let at = 0;
  while (at < end && ((index[at] << 7) | index[at + 1]) !== tag) at += Table.EntryBytes;
  let size = 0;
  if (at < end) {
    const start = (index[at + 2] << 14) | (index[at + 3] << 7) | index[at + 4];
    // No group is so large that the top byte of the next offset is needed.
    size = (((index[at + 8] << 7) | index[at + 9]) - start) & 0x3fff;
    read(start, into);
  }
  into[size] = Code.GroupEnd;
}
