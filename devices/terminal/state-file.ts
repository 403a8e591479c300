import { accessSync, constants, mkdirSync } from 'node:fs';
import envPaths from 'env-paths';
import { lock } from 'proper-lockfile';
import { refusal } from '../../src/refusal.ts';
import { createSaveStore, type SaveStore } from '../../src/saves/store.ts';
import { createTextRecords } from '../../src/saves/text-records.ts';
import { openFileWithSpare } from './file-with-spare.ts';
import { reasonOf } from './system-error.ts';

/** Runs one turn of a game on the saves as they are now, with every other terminal kept waiting. */
export type Transact = <Result>(turn: (saves: SaveStore) => Result) => Promise<Result>;

/** On Linux, what `env-paths` calls the log folder is the XDG state folder. */
export const stateFolder = (): string =>
  envPaths('hivecade', { suffix: '' })[process.platform === 'linux' ? 'log' : 'data'];

const LOCK = { stale: 5000, retries: { retries: 400, minTimeout: 5, maxTimeout: 25 } };

/** The state file is a backup, with a spare copy beside it in case it is lost or damaged. */
export function openStateFile(folder: string, warn: (text: string) => void): Transact {
  const { read, write, path } = openFileWithSpare(folder, warn);

  async function takeLock(): Promise<() => Promise<void>> {
    try {
      mkdirSync(folder, { recursive: true });
      // The lock would try for ten seconds before it said so.
      accessSync(folder, constants.W_OK);
      return await lock(path, { ...LOCK, realpath: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED')
        throw refusal(`Cannot save in ${folder}: ${reasonOf(error)}.`);
      throw refusal(`Another Hivecade is holding ${path}. Close it, and try again.`);
    }
  }

  return async (turn) => {
    const release = await takeLock();
    try {
      return turn(createSaveStore(createTextRecords(read(), write), warn));
    } finally {
      await release();
    }
  };
}
