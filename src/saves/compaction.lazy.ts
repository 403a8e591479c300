import { beginEntry, commit, type EntryWriter } from './entry-writer.ts';
import type { Journal } from './journal.ts';
import { encode, frame } from './record.ts';
import { Geometry } from './save-area.ts';
import { type Index, indexLine, linesOf, placeOf, summaryFields, withoutKey } from './save-index.ts';

const COPY_BYTES = 1024;

/** Starts the other bank with `count` records. `add` writes one, and returns its text or its old line of the index. */
function startBank(journal: Journal, count: number, add: (writer: EntryWriter, at: number) => string): void {
  const writer = beginEntry(journal.area, journal.bankEnd % Geometry.Bytes);
  const start = writer.address;
  let index = '';
  for (let at = 0; at < count; at++) {
    const { address } = writer;
    index += indexLine(summaryFields(add(writer, at)), address, writer.address - address);
  }
  commit(journal, writer, index, '', count, writer.address - start);
}

/** Copies the records of `index` to the other bank, and forgets all others. */
export function compact(journal: Journal, index: Index): void {
  const lines = linesOf(index);
  const piece = new Uint8Array(COPY_BYTES);
  startBank(journal, lines.length, (writer, at) => {
    const { address, length } = placeOf(lines[at]);
    for (let done = 0; done < length; done += COPY_BYTES) {
      const part = piece.subarray(0, Math.min(COPY_BYTES, length - done));
      journal.area.flash.read(address + done, part);
      writer.add(part);
    }
    return lines[at];
  });
}

/** Swaps every record for these, all or nothing. Only one need be in the heap at a time. */
export function replaceAll(journal: Journal, count: number, recordAt: (at: number) => string): void {
  startBank(journal, count, (writer, at) => {
    const record = recordAt(at);
    writer.add(frame(encode(record)));
    return record;
  });
  // Twice, or damage would bring back what was there before.
  compact(journal, journal.index);
}

/** Removes these records, all or nothing. */
export function removeAll(journal: Journal, keys: string[]): void {
  compact(journal, keys.reduce(withoutKey, journal.index));
}
