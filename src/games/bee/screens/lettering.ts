import { ACCENTED_CODES, SPARE_CODES, swapCharacters } from '../../../draw/characters.ts';
import { EDITION, EDITION_CHARACTERS } from '../../../edition.ts';
import { OWN_CODES, OWN_LETTERS } from '../rules/alphabet.ts';

// The Bee's words as the fonts draw them. In English nothing needs changing, and the build drops the rest.

export const inCapitals = (word: string): string =>
  EDITION === 'en' ? word.toUpperCase() : swapCharacters(word.toUpperCase(), OWN_CODES, ACCENTED_CODES);

export const fromCapitals = (capitals: string): string =>
  (EDITION === 'en' ? capitals : swapCharacters(capitals, ACCENTED_CODES, OWN_CODES)).toLowerCase();

export const inSmallLetters = (word: string): string =>
  EDITION === 'en' ? word : swapCharacters(word, OWN_CODES + EDITION_CHARACTERS, OWN_LETTERS + SPARE_CODES);
