import { type Entry, Format, Geometry, roundUp, type SaveArea } from './save-area.ts';
import { type Index, linesOf, withoutKey } from './save-index.ts';

/**
 * The save area is two banks, used in turn. A bank's first entry holds every record, and each later one holds one.
 * Nothing is overwritten in place. An entry that does not fit in the rest of a sector starts the next, so the newest is
 * found by looking at the sectors, and then at the pages of one.
 *
 * An entry's index starts with `base|count|bytes`. If `base` is not 0, the lines that follow amend the index there.
 * @internal
 */
export interface Journal {
  area: SaveArea;
  /** Of the newest entry. */
  sequence: number;
  /** Where the next entry may start, and where its bank ends. */
  head: number;
  bankEnd: number;
  index: Index;
  /** Where the last whole index is, and the lines that have changed since. */
  base: number;
  changes: Index;
  /** The number of records, and their framed size. */
  count: number;
  bytes: number;
}

/** Takes up the index of an entry, and returns whether it was sound. */
export function readIndex(journal: Journal, { address, length }: Entry): boolean {
  const text = journal.area.textAt(address + length);
  if (!text) return false;
  const header = text.split('\n', 1)[0];
  const figures = header.split('|');
  const base = +figures[0];
  let index = base ? journal.area.textAt(base) : text;
  if (!index) return false;
  index = index.slice(index.split('\n', 1)[0].length);
  journal.changes = base ? text.slice(header.length) : '';
  for (const line of linesOf(journal.changes)) index = withoutKey(index, line.split('|', 1)[0]);
  journal.index = journal.changes + index;
  journal.base = base || address + length;
  journal.count = +figures[1];
  journal.bytes = +figures[2];
  return true;
}

/** Calls `rebuild` if the newest entry is damaged, or in the older format. */
export function openJournal(area: SaveArea, rebuild: (journal: Journal) => void): Journal {
  let newest: Entry = { format: Format.Indexed, address: 0, sequence: 0, length: 0 };
  function search(from: number, to: number, step: number): void {
    for (let address = from; address < to && address < Geometry.Bytes; address += step) {
      const found = area.entryAt(address);
      if (found && found.sequence > newest.sequence) newest = found;
    }
  }
  const endOf = ({ address, length }: Entry): number => address + length + area.lengthAt(address + length);
  search(0, Geometry.Bytes, Geometry.SectorBytes);
  const after = roundUp(endOf(newest), Geometry.PageBytes);
  if (newest.sequence) search(after, roundUp(after, Geometry.SectorBytes), Geometry.PageBytes);

  const journal: Journal = {
    area,
    sequence: newest.sequence,
    // A power cut may have soiled the rest of its sector.
    head: newest.sequence && roundUp(endOf(newest), Geometry.SectorBytes),
    // Release 1.0 wrote one ring, with no banks. Its live records lie just before its newest entry, so the bank after
    // the one in which that entry ends is free to be written.
    bankEnd: newest.address + newest.length <= Geometry.BankBytes ? Geometry.BankBytes : Geometry.Bytes,
    index: '',
    base: 0,
    changes: '',
    count: 0,
    bytes: 0,
  };
  if (newest.sequence && (newest.format !== Format.Indexed || !readIndex(journal, newest))) rebuild(journal);
  return journal;
}
