import { unaccented } from '../../src/fold.ts';
import { ownName, packFile } from '../../src/languages.ts';
import { sumsOf } from '../agents/protocol.ts';
import { fileSum, type InboxPack, type Manifest } from '../inbox/manifest.ts';
import { Place } from '../kaluma/records.ts';
import { SECTOR_BYTES } from '../virtual/flash-chip.ts';
import type { Pack } from './packs.ts';
import { framed, type Stretch } from './records.ts';
import { squeeze } from './squeeze.ts';

export interface SqueezedPack extends Omit<InboxPack, 'at'> {
  bits: Uint8Array;
}

export function squeezePack({ code, bytes }: Pack): SqueezedPack {
  return { name: unaccented(ownName(code)), file: packFile(code), sum: fileSum(sumsOf(bytes)), ...squeeze(bytes) };
}

/** The inbox's own sector and as many of `spare` as the packs need, or nothing if they do not fit. */
export function layOutInbox(packs: SqueezedPack[], spare: number[]): Stretch[] | undefined {
  const sectors = [Place.Inbox, ...spare];
  const manifestFrom = (start: number): Uint8Array => {
    let end = start;
    const placed = packs.map(({ bits, ...pack }) => {
      end += bits.length;
      return { ...pack, at: end - bits.length };
    });
    const manifest: Manifest = { sectors, packs: placed };
    return framed(new TextEncoder().encode(JSON.stringify(manifest)));
  };
  // The packs follow the manifest, which is at its longest when their offsets have the most digits.
  const start = manifestFrom(1_000_000).length;
  const manifest = manifestFrom(start);
  const bytes = Uint8Array.from([
    ...manifest,
    ...Array(start - manifest.length).fill(0),
    ...packs.flatMap(({ bits }) => [...bits]),
  ]);
  const needed = Math.ceil(bytes.length / SECTOR_BYTES);
  if (start > SECTOR_BYTES || needed > sectors.length) return undefined;
  // The manifest goes last: a copy that is broken off leaves no inbox.
  return sectors
    .slice(0, needed)
    .map((sector, at): Stretch => [sector * SECTOR_BYTES, bytes.subarray(at * SECTOR_BYTES, (at + 1) * SECTOR_BYTES)])
    .reverse();
}
