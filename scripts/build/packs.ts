import { assetOf } from '../../src/asset.ts';
import checkPack from '../../src/games/wordle/checked-pack.ts';
import { openWordList, type WordList } from '../../src/games/wordle/word-list.ts';
import { packSource, writePack } from '../../src/games/wordle/write-pack.ts';
import { BUILT_IN_LANGUAGE, LANGUAGE_NAMES } from '../../src/languages.ts';
import { refusal } from '../../src/refusal.ts';
import { readDictionary } from '../root.ts';

export const PACK_LANGUAGES: string[] = Object.keys(LANGUAGE_NAMES).filter((code) => code !== BUILT_IN_LANGUAGE);

/** Half of the board's file system. */
export const MAX_PACK_BYTES = 256 * 1024;

/** A code names a file and a save, and is shown on the glass. */
export const isPackCode = (code: string): boolean => /^[a-z][a-z0-9]{1,9}$/.test(code) && code !== BUILT_IN_LANGUAGE;

export const buildPack = (code: string): Uint8Array => writePack(packSource(code, readDictionary));

/** Opens a pack from a user's file, checking all of it first. */
export function openPack(bytes: Uint8Array): WordList {
  const pack = checkPack(assetOf(bytes), 'language');
  while (pack.sweep());
  const words = openWordList(pack);
  if (!isPackCode(words.code)) throw refusal('This pack has no valid code. Make it again with "hivecade words".');
  return words;
}

export const packCode = (bytes: Uint8Array): string => openPack(bytes).code;
