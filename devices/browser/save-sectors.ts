// The page's saves are the handheld's save sectors, kept in local storage as a text with a character to a byte.
import { replaceAll } from '../../src/saves/compaction.lazy.ts';
import { type FlashRecords, openFlashRecords } from '../../src/saves/flash-records.ts';
import { Geometry } from '../../src/saves/save-area.ts';
import { BOOT_KEY } from '../../src/shell/boot-save.ts';
import { ERASED, SECTOR_BYTES } from '../virtual/flash-chip.ts';

export const REFUSED = 'This browser is not keeping your saves: its storage is full or off.';
export const UNREADABLE = 'The saves in this browser are damaged or from a newer Hivecade, so they are left alone.';

/** Blank sectors for no text, and undefined for one that this release did not write. */
export function sectorsFrom(stored?: string): Uint8Array | undefined {
  const sectors = new Uint8Array(Geometry.Bytes).fill(ERASED);
  if (!stored) return sectors;
  if (stored.length !== sectors.length) return undefined;
  for (let at = 0; at < stored.length; at++) sectors[at] = stored.charCodeAt(at);
  return sectors;
}

export function textFrom(sectors: Uint8Array): string {
  let text = '';
  for (let at = 0; at < sectors.length; at += SECTOR_BYTES)
    text += String.fromCharCode(...sectors.subarray(at, at + SECTOR_BYTES));
  return text;
}

function openRecords(sectors: Uint8Array): FlashRecords {
  const sectorAt = (index: number): Uint8Array => sectors.subarray(index * SECTOR_BYTES, (index + 1) * SECTOR_BYTES);
  return openFlashRecords(
    {
      read: (address, into) => into.set(sectors.subarray(address, address + into.length)),
      write(address: number, pages: Uint8Array): void {
        for (let at = 0; at < pages.length; at++) sectors[address + at] &= pages[at];
      },
      erase: (index) => void sectorAt(index).fill(ERASED),
      isBlank: (index) => sectorAt(index).every((byte) => byte === ERASED),
    },
    // The firmware tells the player of damage when it opens the same sectors.
    () => {},
  );
}

/** The player's records, the last written first. The count of starts is left out: it changes with no play. */
export function recordsIn(sectors: Uint8Array): string[] {
  // A copy, as reading mends damage.
  const records = openRecords(sectors.slice());
  return records.summaries().flatMap(({ key }) => (key !== BOOT_KEY && records.get(key)) || []);
}

export function sectorsWith(records: string[]): Uint8Array {
  const sectors = sectorsFrom() as Uint8Array;
  replaceAll(openRecords(sectors).journal, records.length, (at) => records[at]);
  return sectors;
}
