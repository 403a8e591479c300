import type { Edition } from '../../src/edition.ts';
import { unaccented } from '../../src/fold.ts';
import { readDictionary } from '../root.ts';
import { fontCodeOf } from './font-codes.ts';

/** The NOTICE files of an edition's Bee and Wordle, with a line for each paragraph and only what its fonts can draw. */
export const editionNotice = (edition: Edition): string =>
  [`editions/${edition}/bee`, `wordle/${edition}`]
    .flatMap((folder) => readDictionary(`${folder}/NOTICE`).split('\n\n'))
    .map((paragraph) => paragraph.trim().replaceAll('\n', ' '))
    .join('\n')
    .replaceAll('©', '(c)')
    .replace(/\P{ASCII}/gu, (character) => (fontCodeOf(character, edition) ? character : unaccented(character)));
