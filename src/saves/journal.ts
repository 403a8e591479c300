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
/** What its last three words add up to. A cut write or erase only leaves bits set, which can only raise the sum. */
const HEADER_SUM = 0x7ffffff;
const MAX_RESIDENT_BYTES = 600;
const PIECE_BYTES = 2048;
const SPARE_SECTORS = 8;
/** How many snapshots in a row a search backwards may find missing. */
const LOST_HEADERS = 2;

interface Snapshot {
  address: number;
  sequence: number;
  length: number;
}

/** A framed record or, to spare the heap, the place in flash of a large one. */
export type Kept = (Uint8Array & { address?: never }) | { address: number; length: number };

export interface Journal {
  bytesOf(record: Kept): Uint8Array;
  /** The sound records, newest first. Of those with one key, the first counts. */
  read(): { records: Kept[]; damaged: boolean };
  /**
   * Saves `records`, of which the first `changed` differ from the last full snapshot; Infinity asks for a full one.
   * Large ones give way, in that array, to their new places.
   * Returns whether it wrote one. All or nothing: a snapshot counts once its header is written, and that comes last.
   */
  append(records: Kept[], changed: number): boolean;
  /** Erases at most one sector ahead, so that saving need not wait for it. Returns whether there is more to do. */
  tidy(): boolean;
}

/**
 * A ring of snapshots. One that starts a sector is full: it holds every record. Those that follow it, in what is left
 * of its last sector, hold the records changed since. Nothing is overwritten in place, and all sectors wear alike.
 */
export function openJournal(flash: SaveFlash): Journal {
  const header = new Uint32Array(HEADER_BYTES / 4);
  const headerBytes = new Uint8Array(header.buffer);
  const blankPage = new Uint8Array(new Int32Array(Geometry.PageBytes / 4).fill(-1).buffer);
  const knownBlank = new Uint8Array(Geometry.Sectors);
  const roundUp = (value: number, unit: number): number => (value + unit - 1) & -unit;

  function snapshotAt(address: number): Snapshot | undefined {
    flash.read(address, headerBytes);
    for (let at = 0; at < HEADER_BYTES / 4; at += 4) {
      if (header[at] === MAGIC && header[at + 1] + header[at + 2] + header[at + 3] === HEADER_SUM) {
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
  search(0, Geometry.SectorBytes, Geometry.Sectors);
  const full = newest;
  search(full.address + roundUp(full.length, Geometry.PageBytes), Geometry.PageBytes, 15);
  // A power cut may have soiled the rest of its sector.
  let head = roundUp(newest.address + newest.length, Geometry.SectorBytes);

  function bytesOf(record: Kept): Uint8Array {
    if (record.address === undefined) return record;
    const bytes = new Uint8Array(record.length);
    flash.read(record.address, bytes);
    return bytes;
  }

  const keep = (record: Kept, address: number): Kept =>
    record.length > MAX_RESIDENT_BYTES ? { address, length: record.length } : record;

  /** Adds records until the first unsound one, and returns whether there was none. */
  function collect(snapshot: Snapshot, records: Kept[], isSoonErased?: boolean): boolean {
    for (let at = HEADER_BYTES; at < snapshot.length; ) {
      flash.read(snapshot.address + at, headerBytes);
      if (header[0] > snapshot.length - at - FRAME_BYTES) return false;
      const record = new Uint8Array(framedLength(header[0]));
      flash.read(snapshot.address + at, record);
      if (!isWhole(record)) return false;
      records.push(isSoonErased ? record : keep(record, snapshot.address + at));
      at += record.length;
    }
    return true;
  }

  /** A piece at a time: a fragmented heap may have no room for a whole snapshot. */
  function writeRecords(address: number, records: Kept[]): void {
    const piece = new Uint8Array(PIECE_BYTES);
    let filled = HEADER_BYTES;
    piece.set(blankPage);
    for (let index = 0; index < records.length; index++) {
      let rest = bytesOf(records[index]);
      while (filled + rest.length > PIECE_BYTES) {
        piece.set(rest.subarray(0, PIECE_BYTES - filled), filled);
        flash.write(address, piece);
        rest = rest.subarray(PIECE_BYTES - filled);
        address += PIECE_BYTES;
        filled = 0;
      }
      piece.set(rest, filled);
      filled += rest.length;
    }
    flash.write(address, piece.subarray(0, roundUp(filled, Geometry.PageBytes)));
  }

  function lengthOf(records: Kept[]): number {
    let length = HEADER_BYTES;
    for (let index = 0; index < records.length; index++) length += records[index].length;
    return length;
  }

  function prepare(sector: number): void {
    if (!knownBlank[sector] && !flash.isBlank(sector)) flash.erase(sector);
    knownBlank[sector] = 1;
  }

  return {
    bytesOf,
    read(): { records: Kept[]; damaged: boolean } {
      const records: Kept[] = [];
      const damaged = !collect(newest, records) || (newest !== full && !collect(full, records));
      if (!damaged) return { records, damaged };
      records.length = 0;
      // Goes back to a sound full snapshot. Sectors that the ring skipped at its end hold some from the lap before.
      for (let back = 0, { address, sequence } = newest; back < Geometry.Bytes; back += Geometry.PageBytes) {
        const older = snapshotAt((address - back + Geometry.Bytes) % Geometry.Bytes);
        if (!older || older.sequence < sequence - LOST_HEADERS) continue;
        sequence = older.sequence - 1;
        if (collect(older, records, true) && !(older.address % Geometry.SectorBytes)) break;
      }
      return { records, damaged };
    },

    append(records: Kept[], changed: number): boolean {
      const fullLength = lengthOf(records);
      if (fullLength > MAX_SNAPSHOT_BYTES)
        throw refusal('There is no room left for saves. Your earlier saves are kept.');
      const changes = records.slice(0, changed);
      const sectorEnd = roundUp(head, Geometry.SectorBytes);
      const isFull = changed > records.length || head + lengthOf(changes) > sectorEnd;
      const length = isFull ? fullLength : lengthOf(changes);
      if (isFull) head = sectorEnd + length > Geometry.Bytes ? 0 : sectorEnd;
      const address = head;
      for (let sector = (address + Geometry.SectorBytes - 1) >> 12; sector << 12 < address + length; sector++) {
        prepare(sector);
        knownBlank[sector] = 0;
      }
      head += roundUp(length, Geometry.PageBytes);
      writeRecords(address, isFull ? records : changes);
      const sequence = newest.sequence + 1;
      header[0] = header[4] = MAGIC;
      header[1] = header[5] = sequence;
      header[2] = header[6] = length;
      header[3] = header[7] = HEADER_SUM - sequence - length;
      const page = new Uint8Array(Geometry.PageBytes);
      page.set(blankPage);
      page.set(headerBytes);
      flash.write(address, page);
      newest = { address, sequence, length };
      for (let index = 0, at = address + HEADER_BYTES; at < address + length; at += records[index++].length) {
        records[index] = keep(records[index], at);
      }
      return isFull;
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
