import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { isRefusal, refusal } from '../../src/refusal.ts';
import { formatBackup, parseBackup } from '../../src/saves/backup.ts';
import { Field, recordText, recordValue } from '../../src/saves/record.ts';
import { checkVersion, type SaveStore } from '../../src/saves/store.ts';

/** Runs one turn of a game on the saves as they are now, with every other terminal kept waiting. */
export type Transact = <Result>(turn: (saves: SaveStore) => Result) => Promise<Result>;

/** On Linux, what `env-paths` calls the log folder is the XDG state folder. */
export const stateFolder = (): string =>
  envPaths('hivecade', { suffix: '' })[process.platform === 'linux' ? 'log' : 'data'];

const LOCK = { stale: 5000, retries: { retries: 400, minTimeout: 5, maxTimeout: 25 } };

/** The state file is a backup, with a second copy beside it in case it is damaged. */
export function openStateFile(folder: string, warn: (text: string) => void): Transact {
  const path = join(folder, 'saves.txt');
  const copy = join(folder, 'saves-copy.txt');
  const read = (file: string): string[] => (existsSync(file) ? parseBackup(readFileSync(file, 'utf8')) : []);

  function write(records: string[]): void {
    for (const file of [path, copy]) writeFileAtomic.sync(file, formatBackup(records));
  }

  function readOrRepair(): string[] {
    try {
      return read(path);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const unusable = refusal(`Cannot use ${path}. ${error.message} Move it away to start afresh.`);
      if (!existsSync(copy)) throw unusable;
      try {
        write(read(copy));
      } catch {
        throw unusable;
      }
      warn(`${path} was damaged. Its last good copy is back.`);
      return read(path);
    }
  }

  function storeOf(records: string[]): SaveStore {
    function find(key: string, version: number): string | undefined {
      const record = records.find((text) => text.startsWith(`${key}|`));
      if (record) checkVersion(key, Number(record.split('|')[Field.Version]), version);
      return record;
    }
    return {
      load<Value>(key: string, version: number): Value | undefined {
        const record = find(key, version);
        return record ? recordValue<Value>(record) : undefined;
      },
      store(key: string, version: number, value: unknown, note?: string, resume?: boolean): void {
        const old = find(key, version);
        const changed = [recordText(key, version, value, note, resume), ...records.filter((record) => record !== old)];
        write(changed);
        records = changed;
      },
    };
  }

  return async (turn) => {
    mkdirSync(folder, { recursive: true });
    const release = await lock(path, { ...LOCK, realpath: false });
    try {
      return turn(storeOf(readOrRepair()));
    } finally {
      await release();
    }
  };
}
