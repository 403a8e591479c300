import { EDITION } from './edition.ts';
import { t } from './text.ts';

/** The edition's own Wordle is in the flashed file. Each other language is a pack, a file of its own. */
export const BUILT_IN_LANGUAGE: string = EDITION;

/** Wordle's languages, as the command and the pages name them. */
export const LANGUAGE_NAMES: Record<string, string> = {
  en: 'English',
  fr: 'French',
  de: 'German',
  es: 'Spanish',
  pt: 'Portuguese',
  sv: 'Swedish',
  it: 'Italian',
  la: 'Latin',
};

/** A pack made from a user's list goes by its code. */
export const languageName = (code: string): string =>
  (code.length === 2 && LANGUAGE_NAMES[code]) || code[0].toUpperCase() + code.slice(1);

const CODES = 'en fr de es pt sv it la';

/** Whether this is one of Wordle's languages, and not the name of a user's list. */
export const isLanguage = (code: string): boolean => code.length === 2 && CODES.indexOf(code) % 3 === 0;

/** A language's name in that language, as every edition lists it. */
export const ownName = (code: string): string =>
  isLanguage(code)
    ? t.untranslated`English Français Deutsch Español Português Svenska Italiano Latina`.split(' ')[
        CODES.indexOf(code) / 3
      ]
    : code[0].toUpperCase() + code.slice(1);

export const packFile = (code: string): string => `wordle-${code}.pack`;

export function installedLanguages(files: string[]): string[] {
  const codes = files.map((file) => file.slice(7, -5)).filter((code, index) => code && files[index] === packFile(code));
  return [BUILT_IN_LANGUAGE].concat(codes.filter((code) => code !== BUILT_IN_LANGUAGE));
}
