import { collectGarbage } from '../garbage.ts';
import type { Journal, Kept } from './journal.ts';
import { encode, Field, FRAME_BYTES, frame, recordText, unframe } from './record.ts';
import { checkVersion, type SaveStore } from './store.ts';

const BAR = 124;
/** Only a Bee played by its code grows past this. */
const LARGE_BYTES = 2000;

export interface Entry {
  key: string;
  /** The game that it belongs to. */
  game: string;
  version: number;
  resume: boolean;
  note: string;
  record: Kept;
  /** Made in play, and not yet moved down. */
  isLate?: boolean;
}

export interface Saves extends SaveStore {
  /** The last saved comes first. */
  entries: Entry[];
  /** A record was unsound at power-on, and its last good copy is back. */
  damaged: boolean;
  /** Counts the snapshots written since power-on. */
  writes: number;
  texts(): string[];
  /** Copies what was saved lately. Call it while the heap is emptiest: saves made in a full one split its top. */
  moveDown(): void;
  /** Swaps every record for these, all or nothing. */
  replace(texts: string[]): void;
}

function entryOf(key: string, version: number, resume: boolean, note: string, record: Kept): Entry {
  return { key, game: key.split('-', 1)[0], version, resume, note, record };
}

function parseEntry(text: string, record: Kept): Entry {
  const fields = text.split('|', Field.Json);
  return entryOf(fields[Field.Key], +fields[Field.Version], fields[Field.Resume] === '1', fields[Field.Note], record);
}

export function openSaves(journal: Journal): Saves {
  const { records, damaged } = journal.read();
  const textOf = (record: Kept): string => unframe(journal.bytesOf(record));
  const find = (key: string): Entry | undefined => saves.entries.find((entry) => entry.key === key);

  /** How many of the entries have changed since the last full snapshot. */
  let unsettled = 0;

  function commit(entries: Entry[], changed = Infinity): void {
    const records = entries.map((entry) => entry.record);
    unsettled = journal.append(records, changed) ? 0 : changed;
    for (let index = 0; index < records.length; index++) entries[index].record = records[index];
    saves.entries = entries;
    saves.writes++;
  }

  const saves: Saves = {
    entries: [],
    damaged,
    writes: 0,
    texts: (): string[] => saves.entries.map((entry) => textOf(entry.record)),
    moveDown(): void {
      saves.entries = saves.entries.map((entry) => {
        const { record } = entry;
        if (!entry.isLate) return entry;
        return parseEntry(
          textOf(record),
          record.address === undefined ? new Uint8Array(record) : Object.assign({}, record),
        );
      });
    },
    replace(texts: string[]): void {
      commit(texts.map((text) => parseEntry(text, frame(encode(text)))));
      // Twice, or damage would bring back what was there before.
      commit(saves.entries);
    },
    load<Value>(key: string, version: number): Value | undefined {
      const entry = find(key);
      if (!entry) return undefined;
      checkVersion(key, entry.version, version);
      // Only the JSON is decoded: a large Bee may find no room for its text twice.
      if (entry.record.length > LARGE_BYTES) collectGarbage();
      const record = journal.bytesOf(entry.record);
      let at = FRAME_BYTES;
      for (let field = 0; field < Field.Json; field++) at = record.indexOf(BAR, at) + 1;
      return JSON.parse(unframe(record, at - FRAME_BYTES));
    },
    store(key: string, version: number, value: unknown, note?: string, resume?: boolean): void {
      const old = find(key);
      if (old) checkVersion(key, old.version, version);
      if (old && old.record.length > LARGE_BYTES) collectGarbage();
      // The text gets no name, so it is freed before the record is made. A large Bee leaves no room for both.
      const record = frame(encode(recordText(key, version, value, note, resume)));
      const entry = entryOf(key, version, !!resume, note || '', record);
      entry.isLate = true;
      const changed = unsettled + +(!old || saves.entries.indexOf(old) >= unsettled);
      commit([entry].concat(saves.entries.filter((other) => other !== old)), changed);
    },
  };

  let keys = '|';
  for (const record of records.splice(0)) {
    const entry = parseEntry(textOf(record), record);
    if (keys.indexOf(`|${entry.key}|`) < 0) saves.entries.push(entry);
    keys += `${entry.key}|`;
  }
  try {
    if (damaged) commit(saves.entries);
  } catch {
    // An older copy may be too large to fit beside the others, which must not stop the start.
  }
  return saves;
}
