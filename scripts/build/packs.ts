import type { Edition } from '../../src/edition.ts';
import { packSource, writePack } from '../../src/games/wordle/build/write-pack.ts';
import { LANGUAGE_NAMES } from '../../src/languages.ts';
import { readDictionary } from '../root.ts';

export { isPackCode, MAX_PACK_BYTES, openPack } from '../../devices/flash-image/packs.ts';

/** An edition has its own Wordle built in, and can have each other one as a pack. */
export const packLanguages = (edition: Edition): string[] =>
  Object.keys(LANGUAGE_NAMES).filter((code) => code !== edition);

export const PACK_LANGUAGES: string[] = packLanguages('en');

export const buildPack = (code: string): Uint8Array => writePack(packSource(code, readDictionary));

export function largestPack(): { code: string; bytes: Uint8Array } {
  const packs = PACK_LANGUAGES.map((code) => ({ code, bytes: buildPack(code) }));
  return packs.sort((one, other) => other.bytes.length - one.bytes.length)[0];
}
