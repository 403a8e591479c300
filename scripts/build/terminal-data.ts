import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Edition } from '../../src/edition.ts';
import beeMeta from '../../src/games/bee/meta.ts';
import { LANGUAGE_NAMES, packFile } from '../../src/languages.ts';
import { MEANINGS_FILE, readDictionary } from '../root.ts';
import { beeWordsFile, EDITIONS } from './editions.ts';
import { buildMeanings } from './meanings.ts';
import { buildPack } from './packs.ts';

/** Packs the word lists ahead of time, so that the terminal games start at once. */
export function writeTerminalData(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const edition of Object.keys(EDITIONS) as Edition[])
    writeFileSync(join(folder, beeWordsFile(edition)), beeMeta.assets(readDictionary, edition).words);
  writeFileSync(join(folder, MEANINGS_FILE), buildMeanings());
  for (const code of Object.keys(LANGUAGE_NAMES)) writeFileSync(join(folder, packFile(code)), buildPack(code));
}
