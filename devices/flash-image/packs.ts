import { assetOf } from '../../src/asset.ts';
import checkPack from '../../src/games/wordle/rules/checked-pack.ts';
import { openWordList, type WordList } from '../../src/games/wordle/rules/word-list.ts';
import { BUILT_IN_LANGUAGE } from '../../src/languages.ts';
import { refusal } from '../../src/refusal.ts';

/** A Wordle pack: a language, or a user's own list. */
export interface Pack {
  code: string;
  bytes: Uint8Array;
}

/** Half of the board's file system. */
export const MAX_PACK_BYTES = 256 * 1024;
/** littlefs has 128 blocks. Its root takes two, and two more when it is moved for wear. */
export const USABLE_BLOCKS = 124;
/** On average, eight bytes of each 4 KB block point to earlier ones. */
const BLOCK_DATA_BYTES = 4088;

export const blocksFor = (size: number): number => Math.ceil(size / BLOCK_DATA_BYTES);

/** A code names a file and a save, and is shown on the glass. */
export const isPackCode = (code: string): boolean => /^[a-z][a-z0-9]{1,9}$/.test(code) && code !== BUILT_IN_LANGUAGE;

/** Opens a pack from a user's file, checking all of it first. */
export function openPack(bytes: Uint8Array): WordList {
  const pack = checkPack(assetOf(bytes), () => refusal('The language pack is damaged. Install it again.'));
  while (pack.sweep());
  const words = openWordList(pack);
  if (!isPackCode(words.code)) throw refusal('This pack has no valid code. Make it again with "hivecade words".');
  return words;
}

export const ownPack = (file: Uint8Array): Pack => ({ code: openPack(new Uint8Array(file)).code, bytes: file });

/** Drops repeats, and refuses two packs that would be the same file. */
export function eachOnce(packs: Pack[]): Pack[] {
  const byCode = new Map<string, Pack>();
  for (const pack of packs) {
    if ((byCode.get(pack.code) ?? pack).bytes.join() !== pack.bytes.join()) {
      throw refusal(`Two different packs have the code "${pack.code}", and a board holds only one. Leave one out.`);
    }
    byCode.set(pack.code, pack);
  }
  return [...byCode.values()];
}
