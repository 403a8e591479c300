import { refusal } from '../refusal.ts';
import { t } from '../text.ts';
import { Field, recordJson, recordText } from './record.ts';

/** One sort of save. */
export interface SaveKind<State> {
  /** Raise it when the shape changes, so that older releases leave the save alone. */
  version: number;
  /** The state of a player who has saved nothing. */
  fresh(): State;
  /** Converts an older version, and throws on a shape that it does not know. */
  read(raw: unknown, version: number): State;
}

/** What is known of a save without reading it. */
export interface Summary {
  key: string;
  version: number;
  resume: boolean;
  note: string;
}

/** Where a game keeps its progress. A key is the game's id, or starts with it and a dash. */
export interface SaveStore {
  /** Refuses a save from a newer release. One that cannot be read is set aside, with a message, for a fresh one. */
  load<State>(key: string, kind: SaveKind<State>): State;
  /**
   * The state is safe once this returns. The launcher shows `note` under the game's icon, and power-on opens the game
   * that last saved with `resume` set.
   */
  store<State>(key: string, kind: SaveKind<State>, state: State, note?: string, resume?: boolean): void;
  remove(key: string): void;
  has(key: string): boolean;
  /** The saves of a game, or of any key and those that go on from it with a dash. The last written is first. */
  list(game: string): Summary[];
}

/** Records as text, in flash on the handheld and in a file in the terminal. */
export interface Records {
  get(key: string): string | undefined;
  put(record: string): void;
  remove(key: string): void;
  summary(key: string): Summary | undefined;
  /** The last written first. With `game`, only that game's. */
  summaries(game?: string): Summary[];
}

export const gameOf = (key: string): string => key.split('-', 1)[0];

/** Of a record, or of any text that starts like one. */
export function summaryOf(record: string): Summary {
  const fields = record.split('|', Field.Json);
  return {
    key: fields[Field.Key],
    version: +fields[Field.Version],
    resume: fields[Field.Resume] === '1',
    note: fields[Field.Note],
  };
}

export function createSaveStore(records: Records, warn: (text: string) => void): SaveStore {
  function versionOf(key: string, known: number): number {
    const summary = records.summary(key);
    if (summary && summary.version > known)
      throw refusal(t`The ${key} save is from a newer Hivecade, so it is left alone. Update to use it.`);
    return summary ? summary.version : 0;
  }

  return {
    load<State>(key: string, kind: SaveKind<State>): State {
      const record = records.get(key);
      if (!record) return kind.fresh();
      const version = versionOf(key, kind.version);
      try {
        return kind.read(JSON.parse(recordJson(record)), version);
      } catch {
        records.put(`aside-${key}|${version}|0||${recordJson(record)}`);
        records.remove(key);
        warn(t`The ${key} save cannot be read, so it starts afresh. The old one is set aside, and goes into backups.`);
        return kind.fresh();
      }
    },
    store<State>(key: string, kind: SaveKind<State>, state: State, note?: string, resume?: boolean): void {
      versionOf(key, kind.version);
      records.put(recordText(key, kind.version, state, note, resume));
    },
    remove: records.remove,
    has: (key) => !!records.summary(key),
    list: records.summaries,
  };
}
