import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { isRefusal, refusal } from '../../src/refusal.ts';
import { formatBackup, parseBackup } from '../../src/saves/backup.ts';
import { reasonOf } from './system-error.ts';
import { writeWhole } from './write-whole.ts';

export interface FileWithSpare {
  path: string;
  read(): string[];
  write(records: string[]): void;
}

/** A missing file has neither. */
interface Reading {
  records?: string[];
  fault?: string;
}

const TITLE = /^\s*Hivecade backup (\d+)/;
const versionOf = (text: string): number => Number(TITLE.exec(text)?.[1]);

function examine(file: string): Reading {
  if (!existsSync(file)) return {};
  let text = '';
  try {
    text = readFileSync(file, 'utf8');
    return { records: parseBackup(text, Infinity) };
  } catch (error) {
    if (versionOf(text) > versionOf(formatBackup([]))) {
      throw refusal(`${file} is from a newer Hivecade, so it is left alone. Update to use it.`);
    }
    return { fault: isRefusal(error) ? error.message : `It cannot be read: ${reasonOf(error)}.` };
  }
}

/** `saves.txt` and its spare copy. Neither is written over while it holds something that the other lacks. */
export function openFileWithSpare(folder: string, warn: (text: string) => void): FileWithSpare {
  const path = join(folder, 'saves.txt');
  const sparePath = join(folder, 'saves-copy.txt');
  let spareFailed = false;

  function write(records: string[]): void {
    const text = formatBackup(records);
    // What could not be read again must not be written.
    parseBackup(text, Infinity);
    try {
      writeWhole(path, text);
    } catch (error) {
      throw refusal(`Cannot save to ${path}: ${reasonOf(error)}. The last line was not played; earlier ones are safe.`);
    }
    try {
      writeWhole(sparePath, text);
    } catch (error) {
      if (!spareFailed) warn(`Saved, but not to the spare copy ${sparePath}: ${reasonOf(error)}.`);
      spareFailed = true;
    }
  }

  function read(): string[] {
    const [main, spare] = [path, sparePath].map(examine);
    if (main.records) return main.records;
    if (!spare.records) {
      const fault = main.fault ?? spare.fault;
      if (fault)
        throw refusal(`Cannot use ${main.fault ? path : sparePath}. ${fault} Move ${folder} away to start afresh.`);
      return [];
    }
    const damaged = join(folder, `saves-damaged-${Date.now()}.txt`);
    if (main.fault) renameSync(path, damaged);
    write(spare.records);
    warn(`${path} was ${main.fault ? `damaged, and is kept as ${damaged}` : 'missing'}. Its spare copy is back.`);
    return spare.records;
  }

  return { path, read, write };
}
