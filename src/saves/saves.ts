import type { Journal } from './journal.ts';
import { Field, frame, recordText, recordValue, unframe } from './record.ts';
import { checkVersion, type SaveStore } from './store.ts';

export interface Entry {
  key: string;
  /** The game that it belongs to. */
  game: string;
  version: number;
  resume: boolean;
  note: string;
  record: Uint8Array;
}

export interface Saves extends SaveStore {
  /** The last saved comes first. So damage to any other loses nothing: the snapshot before has the same bytes. */
  entries: Entry[];
  /** A record was unsound at power-on, and its last good copy is back. */
  damaged: boolean;
  /** Counts the snapshots written since power-on. */
  writes: number;
  texts(): string[];
  /** Swaps every record for these, all or nothing. */
  replace(texts: string[]): void;
}

function entryOf(text: string, record: Uint8Array): Entry {
  const fields = text.split('|', Field.Json);
  return {
    key: fields[Field.Key],
    game: fields[Field.Key].split('-', 1)[0],
    version: +fields[Field.Version],
    resume: fields[Field.Resume] === '1',
    note: fields[Field.Note],
    record,
  };
}

export function openSaves(journal: Journal): Saves {
  const { records, damaged } = journal.read();
  const find = (key: string): Entry | undefined => saves.entries.find((entry) => entry.key === key);

  function commit(entries: Entry[]): void {
    journal.append(entries.map((entry) => entry.record));
    saves.entries = entries;
    saves.writes++;
  }

  const saves: Saves = {
    entries: [],
    damaged,
    writes: 0,
    texts: (): string[] => saves.entries.map((entry) => unframe(entry.record)),
    replace(texts: string[]): void {
      commit(texts.map((text) => entryOf(text, frame(text))));
    },
    load<Value>(key: string, version: number): Value | undefined {
      const entry = find(key);
      if (!entry) return undefined;
      checkVersion(key, entry.version, version);
      return recordValue(unframe(entry.record));
    },
    store(key: string, version: number, value: unknown, note?: string, resume?: boolean): void {
      const old = find(key);
      if (old) checkVersion(key, old.version, version);
      const text = recordText(key, version, value, note, resume);
      commit([entryOf(text, frame(text))].concat(saves.entries.filter((entry) => entry !== old)));
    },
  };

  for (const record of records.splice(0)) {
    const entry = entryOf(unframe(record), record);
    if (!damaged || !find(entry.key)) saves.entries.push(entry);
  }
  if (damaged) commit(saves.entries);
  return saves;
}
