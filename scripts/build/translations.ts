import type { Edition } from '../../src/edition.ts';
import type { Wording } from './messages.ts';

/** An edition's texts. */
export interface Translations {
  edition: Edition;
  /** A text, or its singular and plural. `path` is the file that has it, as a user's own game stays in English. */
  formsOf(wording: Wording, path: string): string[];
}

export const ENGLISH: Translations = {
  edition: 'en',
  formsOf: ({ english, englishPlural }) => (englishPlural === undefined ? [english] : [english, englishPlural]),
};

export const readTranslations = (edition: Edition): Translations => ({ ...ENGLISH, edition });
