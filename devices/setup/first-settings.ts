import { languageName } from '../../src/languages.ts';
import { byId } from '../browser/dom.ts';
import { input, setOptions } from './elements.ts';

/** Only what differs from the handheld's defaults. */
export interface FirstSettings {
  largeText?: boolean;
  holds?: boolean;
  quickKeys?: boolean;
  language?: string;
}

const languagePicker = (): HTMLSelectElement => byId<HTMLSelectElement>('first-language');

/** `codes` are those of the packs that the handheld will have. */
export function offerFirstLanguages(builtIn: string, codes: string[]): void {
  const options = [...new Set(codes)].map((code): [string, string] => [code, languageName(code)]);
  setOptions(languagePicker(), [['', languageName(builtIn)], ...options]);
}

export function firstSettings(): FirstSettings {
  return {
    largeText: input('large-text').checked || undefined,
    holds: input('no-holds').checked ? false : undefined,
    quickKeys: input('quick-keys').checked || undefined,
    language: languagePicker().value || undefined,
  };
}

/** As a gift holds them: empty if none is chosen. */
export const firstSettingsText = (): string => JSON.stringify(firstSettings()).replace(/^{}$/, '');

export function setFirstSettings({ largeText, holds, quickKeys, language = '' }: FirstSettings): void {
  input('large-text').checked = !!largeText;
  input('no-holds').checked = holds === false;
  input('quick-keys').checked = !!quickKeys;
  languagePicker().selectedIndex = Math.max(
    0,
    [...languagePicker().options].map(({ value }) => value).indexOf(language),
  );
}
