import { ACCENTED, ACCENTED_CODES } from '../../../draw/characters.ts';

/** What makes seven letters classic in a language. */
export interface Classic {
  without: string;
  atMost: { count: number; of: string }[];
  neverKey: string;
  /** Endings that at most a third of a classic Bee's words may have. */
  tiresomeEndings?: string[];
}

/** One language's lists, with a byte a letter. */
export interface Lists {
  /** Both are sorted. */
  required: string[];
  bonus: string[];
  /** Required words that are two spellings of one, the American first. */
  spellings: string[][];
  /** The common endings, which words are packed by. */
  endings: string[];
  /** The beginnings of words that no dealt Bee has as a pangram. */
  grimStarts: string[];
  classic: Classic;
  /** Codes, the first for 1 January 2026. */
  dailies: string[];
}

const SMALL_ACCENTED = ACCENTED.toLowerCase();
const SMALL_CODES = String.fromCharCode(...[...ACCENTED_CODES].map((code) => code.charCodeAt(0) + 32));

export const toCodes = (text: string): string =>
  text.replace(/[^\0-\x7f]/g, (letter) => SMALL_CODES[SMALL_ACCENTED.indexOf(letter)] ?? letter);

export const fromCodes = (text: string): string =>
  text.replace(/[{-\x7f]/g, (code) => SMALL_ACCENTED[SMALL_CODES.indexOf(code)]);

/** Where a language's lists are, under `dictionary/`. */
export const listFolder = (language: string): string => (language === 'en' ? 'bee' : `editions/${language}/bee`);

/** `read` gives a file under `dictionary/`. */
export function readLists(read: (path: string) => string, language = 'en'): Lists {
  const text = (name: string): string => toCodes(read(`${listFolder(language)}/${name}`));
  const words = (name: string): string[] => text(`${name}.txt`).replace(/#.*/g, '').match(/\S+/g) ?? [];
  return {
    required: words('required').sort(),
    bonus: words('bonus').sort(),
    spellings:
      language === 'en' ? Array.from(text('spellings.txt').matchAll(/(\S+) (\S+)/g), (pair) => pair.slice(1)) : [],
    endings: words('endings'),
    grimStarts: words('block-buzzwords'),
    classic: JSON.parse(text('classic.json')),
    dailies: words('dailies'),
  };
}
