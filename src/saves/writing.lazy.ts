import { refusal } from '../refusal.ts';
import { t } from '../text.ts';
import { compact } from './compaction.lazy.ts';
import { beginEntry, commit, prepareSector } from './entry-writer.ts';
import type { Journal } from './journal.ts';
import { SaveLimit } from './limits.ts';
import { encode, Field, frame } from './record.ts';
import { Geometry, HEADER_BYTES, roundUp } from './save-area.ts';
import { findLine, indexLine, placeOf, summaryFields, withoutKey } from './save-index.ts';

/** Past this, an entry gets the whole index again. Each byte of it costs time at every save. */
const MAX_CHANGES_LENGTH = 120;
/** More than an index's frame and first line take. */
const INDEX_OVERHEAD = 32;
/** Erased ahead of the head: room for the largest entry. */
const SPARE_SECTORS = 4;
/** With this few sectors left in a bank, the other is started while nobody is waiting. */
const LAST_SECTORS = 2;

/** A record with no JSON marks a removal. A repair may go past the limits, as the good copy may be the larger. */
export function append(journal: Journal, record: string, isRepair?: boolean): void {
  const isRemoval = record.endsWith('|');
  const fields = summaryFields(record);
  const key = fields[Field.Key];
  const framed = frame(encode(record));
  const { length } = framed;
  const old = findLine(journal.index, `${key}|`);
  const count = journal.count + (isRemoval ? -1 : old ? 0 : 1);
  const bytes = journal.bytes + (isRemoval ? 0 : length) - (old ? placeOf(old).length : 0);
  const isTooMuch = length > SaveLimit.RecordBytes || bytes > SaveLimit.TotalBytes || count > SaveLimit.Count;
  if (isTooMuch && !isRepair && (bytes > journal.bytes || count > journal.count))
    throw refusal(t`There is no room left for saves. To make room, erase a game or a list under Reset in Settings.`);

  // At most twice round. Starting again from the text would hold two more copies of it in the heap.
  for (;;) {
    const others = old ? withoutKey(journal.index, key) : journal.index;
    const changes = withoutKey(journal.changes, key);
    const amends = journal.base && !isRemoval && changes.length < MAX_CHANGES_LENGTH;
    const listed = encode(indexLine(fields, 0, length) + (amends ? changes : others));
    const size = HEADER_BYTES + length + INDEX_OVERHEAD + listed.length;
    const sectorEnd = roundUp(journal.head, Geometry.SectorBytes);
    const address = journal.head + size > sectorEnd ? sectorEnd : journal.head;
    if (address + size <= journal.bankEnd) {
      const writer = beginEntry(journal.area, address);
      const line = isRemoval ? '' : indexLine(fields, writer.address, length);
      writer.add(framed);
      commit(journal, writer, line + others, amends ? line + changes : '', count, bytes);
      return;
    }
    compact(journal, journal.index);
  }
}

/** Does one step of the erasing that saves would otherwise wait for. Returns whether there may be more. */
export function tidy(journal: Journal): boolean {
  const next = roundUp(journal.head, Geometry.SectorBytes) >> 12;
  const left = (journal.bankEnd >> 12) - next;
  const ahead = left > SPARE_SECTORS ? SPARE_SECTORS : left;
  const inOtherBank = left > SPARE_SECTORS + LAST_SECTORS ? 0 : ((journal.bytes + journal.index.length) >> 12) + 2;
  for (let step = 0; step < ahead + inOtherBank; step++)
    if (prepareSector(journal.area, (next + step + (step < ahead ? 0 : left - ahead)) % Geometry.Sectors)) return true;
  if (left <= LAST_SECTORS) compact(journal, journal.index);
  return left <= LAST_SECTORS;
}
