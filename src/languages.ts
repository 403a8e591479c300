/** Wordle's languages. English is in the flashed file; each other one is a pack, a file of its own. */
export const BUILT_IN_LANGUAGE = 'en';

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

export const packFile = (code: string): string => `wordle-${code}.pack`;

export function installedLanguages(files: string[]): string[] {
  const codes = files.map((file) => file.slice(7, -5)).filter((code, index) => code && files[index] === packFile(code));
  return [BUILT_IN_LANGUAGE].concat(codes.filter((code) => code !== BUILT_IN_LANGUAGE));
}
