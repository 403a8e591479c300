import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Edition } from '../../src/edition.ts';
import beeMeta from '../../src/games/bee/meta.ts';
import { LANGUAGE_NAMES, packFile } from '../../src/languages.ts';
import { MEANINGS_FILE, readDictionary } from '../root.ts';
import { beeWordsFile, EDITIONS } from './editions.ts';
import { buildMeanings } from './meanings.ts';
import { buildPack } from './packs.ts';

/** Packs a Bee's words, and keeps them for the next time. */
export function writeBeeWords(folder: string, edition: Edition): Uint8Array {
  const path = join(folder, beeWordsFile(edition));
  const { words } = beeMeta.assets(readDictionary, edition);
  try {
    // Renamed into place, so that a game that starts meanwhile never reads half of it.
    writeFileSync(`${path}.${process.pid}`, words);
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    // In a folder that another user made, each start packs them again.
  }
  return words;
}

/** Packs the word lists ahead of time, so that the terminal games start at once. Other Bees wait until they are played. */
export function writeTerminalData(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const edition of Object.keys(EDITIONS) as Edition[])
    if (edition !== 'en') rmSync(join(folder, beeWordsFile(edition)), { force: true });
  writeBeeWords(folder, 'en');
  writeFileSync(join(folder, MEANINGS_FILE), buildMeanings());
  for (const code of Object.keys(LANGUAGE_NAMES)) writeFileSync(join(folder, packFile(code)), buildPack(code));
}
