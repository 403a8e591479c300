import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetOf } from '../../src/asset.ts';
import { define } from '../../src/meanings/define.ts';
import { type LookUp, openMeanings } from '../../src/meanings/meanings.ts';
import { DATA_FOLDER, MEANINGS_FILE } from '../root.ts';

export const packedMeanings = (): LookUp => openMeanings(assetOf(readFileSync(join(DATA_FOLDER, MEANINGS_FILE))));

/** The lists have no accents, so "café" is looked up as "cafe". */
export function printMeaning(word: string): void {
  console.log(define(packedMeanings(), word.normalize('NFKD').replace(/\p{M}/gu, '')));
}
