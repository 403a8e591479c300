import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const DICTIONARY = new URL('../../../dictionary/', import.meta.url);

/** A data file of an installed source. Most of them hide their data behind `exports`, so it is found by path. */
export function sourcePath(path: string): string {
  return fileURLToPath(new URL(`../node_modules/${path}`, import.meta.url));
}

/** A data file of a Debian package. */
export const debianPath = (path: string): string => `${process.env.DEBIAN_SHARE ?? '/usr/share'}/${path}`;

export function readSourceJson<T>(path: string): T {
  return JSON.parse(readFileSync(sourcePath(path), 'utf8'));
}

export function readSourceLines(path: string): string[] {
  return readFileSync(sourcePath(path), 'utf8').trim().split(/\r?\n/);
}

/** A block or allow list: words apart by white space, in groups under `#` comments that give the reason. */
export function readLabels(path: string): Set<string> {
  return new Set(readFileSync(new URL(path, DICTIONARY), 'utf8').replace(/#.*/g, '').match(/\S+/g));
}

export const writeText = (path: string, text: string): void => writeFileSync(new URL(path, DICTIONARY), `${text}\n`);

/** Sorts by code point, which is the same in every locale. */
export function writeList(path: string, words: Iterable<string>): void {
  const sorted = [...new Set(words)].sort();
  writeText(path, sorted.join('\n'));
  console.log(`${path}: ${sorted.length} words`);
}
