import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

/** This file and the bundled command both lie one level below it. It is the package, or a folder that links to it. */
const ABOVE = dirname(import.meta.dirname);

/** The package's folder. */
export const ROOT: string = dirname(realpathSync(join(ABOVE, 'package.json'))) + sep;

export const readDictionary = (path: string): string => readFileSync(join(ROOT, 'dictionary', path), 'utf8');

export const readManifest = (): { version: string; engines: { node: string } } =>
  JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

export const packageVersion = (): string => readManifest().version;

/** Word lists packed for the terminal. */
export const DATA_FOLDER: string = join(ABOVE, 'dist', 'data');
export const BEE_WORDS = 'bee.words';
export const MEANINGS_FILE = 'meanings.pack';
