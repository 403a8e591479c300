import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Edition } from '../../src/edition.ts';
import { refusal } from '../../src/refusal.ts';
import { BEE_WORDS, ROOT } from '../root.ts';

export interface EditionRules {
  /**
   * What its fonts have beyond English and Ä Ö Å Ñ Ü, in the order of `SPARE_CODES`. Small letters come last, as the
   * large font stops before them. Each has ç ê ñ, for the names of the languages. `trim` takes the 17th to 19th
   * codes for spaces, so those go to letters that neither start nor end a word.
   */
  characters: string;
  /** Whether a count of 0 takes the singular. */
  zeroIsSingular?: boolean;
}

export const EDITIONS: Record<Edition, EditionRules> = {
  en: { characters: 'çêñ' },
  de: { characters: '„“äöüßçêñ' },
  fr: { characters: '«»ÀÂÇÉÈÊÎÔŒÙÛàâçëïñéèêîôœùû', zeroIsSingular: true },
  es: { characters: '¡¿«»ÁÉÍÓÚáéíóúüçêñ' },
  it: { characters: '«»ÀÈÉÌÒÙàèéìòùçêñ' },
  pt: { characters: 'ªºÁÀÂÃÇÉÊÍÓÔÕÚáàâõñãçéêíóôú' },
  sv: { characters: '”Éåäöéçêñ' },
};

export const translationsPath = (edition: Edition): string => join(ROOT, `dictionary/editions/${edition}/texts.po`);

/** English, and each edition that has been translated. */
export const offeredEditions = (): Edition[] =>
  (Object.keys(EDITIONS) as Edition[]).filter((edition) => edition === 'en' || existsSync(translationsPath(edition)));

/** The edition that a user typed. */
export function editionNamed(typed: string): Edition {
  const offered = offeredEditions();
  const edition = offered.find((code) => code === typed.trim().toLowerCase());
  if (!edition) throw refusal(`There is no edition "${typed}". Choose from ${offered.join(', ')}.`);
  return edition;
}

/** In the terminal's data folder. */
export const beeWordsFile = (edition: Edition): string => (edition === 'en' ? BEE_WORDS : `bee-${edition}.words`);
