import { refusal } from '../refusal.ts';
import { FRAME_BYTES, framedLength, isWhole } from './record.ts';

export const enum Geometry {
  PageBytes = 256,
  SectorBytes = 4096,
  Sectors = 48,
  Bytes = Sectors * SectorBytes,
}

/** The NOR flash that holds the saves. Writing takes whole pages and only clears bits. */
export interface SaveFlash {
  read(address: number, into: Uint8Array): void;
  write(address: number, pages: Uint8Array): void;
  erase(sector: number): void;
  isBlank(sector: number): boolean;
}

export const MAX_SNAPSHOT_BYTES = 24_576;

const MAGIC = 0x4565042;
/** The header stands twice, so that one damaged bit cannot hide a snapshot. */
const HEADER_BYTES = 32;
const SPARE_SECTORS = 8;
const FALLBACK_SNAPSHOTS = 4;

interface Snapshot {
  address: number;
  sequence: number;
  length: number;
}

export interface Journal {
  /** The sound records of the newest snapshot, followed, if it is damaged, by those of the ones before it. */
  read(): { records: Uint8Array[]; damaged: boolean };
  /** All or nothing: a snapshot counts once its header is written, and that comes last. */
  append(records: Uint8Array[]): void;
  /** Erases at most one sector ahead, so that saving need not wait for it. Returns whether there is more to do. */
  tidy(): boolean;
}

/** A ring of snapshots, each holding every record. Nothing is overwritten in place, and all sectors wear alike. */
export function openJournal(flash: SaveFlash): Journal {
  const header = new Uint32Array(HEADER_BYTES / 4);
  const headerBytes = new Uint8Array(header.buffer);
  const blankHeader = new Uint8Array(HEADER_BYTES).fill(0xff);
  const knownBlank = new Uint8Array(Geometry.Sectors);
  const roundUp = (value: number, unit: number): number => (value + unit - 1) & -unit;

  function snapshotAt(address: number): Snapshot | undefined {
    flash.read(address, headerBytes);
    for (let at = 0; at < HEADER_BYTES / 4; at += 4) {
      if (header[at] === MAGIC && header[at + 3] === ((header[at + 1] + header[at + 2]) ^ MAGIC)) {
        return { address, sequence: header[at + 1], length: header[at + 2] };
      }
    }
    return undefined;
  }

  let newest: Snapshot = { address: 0, sequence: 0, length: 0 };
  function search(from: number, step: number, count: number): void {
    for (let index = 0; index < count; index++) {
      const found = snapshotAt((from + index * step) % Geometry.Bytes);
      if (found && found.sequence > newest.sequence) newest = found;
    }
  }
  // A snapshot either starts a sector or fits in the rest of one, so the newest is close behind the newest that starts one.
  search(0, Geometry.SectorBytes, Geometry.Sectors);
  search(newest.address + roundUp(newest.length, Geometry.PageBytes), Geometry.PageBytes, 31);
  // A power cut may have soiled the rest of its sector.
  let head = roundUp(newest.address + newest.length, Geometry.SectorBytes);

  /** Adds records until the first unsound one, and returns whether there was none. */
  function collect(snapshot: Snapshot, records: Uint8Array[]): boolean {
    for (let at = HEADER_BYTES; at < snapshot.length; ) {
      flash.read(snapshot.address + at, headerBytes);
      if (header[0] > snapshot.length - at - FRAME_BYTES) return false;
      const record = new Uint8Array(framedLength(header[0]));
      flash.read(snapshot.address + at, record);
      if (!isWhole(record)) return false;
      records.push(record);
      at += record.length;
    }
    return true;
  }

  function prepare(sector: number): void {
    if (!knownBlank[sector] && !flash.isBlank(sector)) flash.erase(sector);
    knownBlank[sector] = 1;
  }

  return {
    read(): { records: Uint8Array[]; damaged: boolean } {
      const records: Uint8Array[] = [];
      const damaged = !collect(newest, records);
      let tries = damaged ? FALLBACK_SNAPSHOTS : 0;
      for (let back = Geometry.PageBytes; tries && back < Geometry.Bytes; back += Geometry.PageBytes) {
        const older = snapshotAt((newest.address - back + Geometry.Bytes) % Geometry.Bytes);
        if (older) tries = collect(older, records) ? 0 : tries - 1;
      }
      return { records, damaged };
    },

    append(records: Uint8Array[]): void {
      let length = HEADER_BYTES;
      for (let index = 0; index < records.length; index++) length += records[index].length;
      if (length > MAX_SNAPSHOT_BYTES) throw refusal('There is no room left for saves. Your earlier saves are kept.');
      if ((head % Geometry.SectorBytes) + length > Geometry.SectorBytes) head = roundUp(head, Geometry.SectorBytes);
      if (head + length > Geometry.Bytes) head = 0;
      const address = head;
      const pages = new Uint8Array(roundUp(length, Geometry.PageBytes));
      pages.set(blankHeader);
      for (let index = 0, at = HEADER_BYTES; index < records.length; at += records[index++].length) {
        pages.set(records[index], at);
      }
      for (let sector = (address + Geometry.SectorBytes - 1) >> 12; sector << 12 < address + length; sector++) {
        prepare(sector);
        knownBlank[sector] = 0;
      }
      head += pages.length;
      flash.write(address, pages);
      const sequence = newest.sequence + 1;
      header[0] = header[4] = MAGIC;
      header[1] = header[5] = sequence;
      header[2] = header[6] = length;
      header[3] = header[7] = (sequence + length) ^ MAGIC;
      pages.set(headerBytes);
      flash.write(address, new Uint8Array(pages.buffer, 0, Geometry.PageBytes));
      newest = { address, sequence, length };
    },

    tidy(): boolean {
      const next = roundUp(head, Geometry.SectorBytes) >> 12;
      for (let ahead = 0; ahead < SPARE_SECTORS; ahead++) {
        const sector = (next + ahead) % Geometry.Sectors;
        if (knownBlank[sector]) continue;
        prepare(sector);
        return true;
      }
      return false;
    },
  };
}
