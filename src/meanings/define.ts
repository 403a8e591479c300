import { refusal } from '../refusal.ts';
import { t } from '../text.ts';
import type { LookUp, Meaning } from './meanings.ts';

/** Such as "mouse, noun" for mice, and "noun" for mouse. */
export const labelOf = (word: string, { headword, part }: Meaning): string =>
  headword === word ? part : `${headword}, ${part}`;

/** A word's meaning as one line, for the terminal and the REPL. */
export function define(lookUp: LookUp, typed: unknown): string {
  const word = typeof typed === 'string' ? typed.trim().toLowerCase() : '';
  if (!/^[a-z]{2,30}$/.test(word)) throw refusal(t.untranslated`Give one English word, in the letters A to Z.`);
  const meaning = lookUp(word);
  if (!meaning) throw refusal(t.untranslated`There is no meaning for "${word}" in this small dictionary.`);
  return `${word} (${labelOf(word, meaning)}): ${meaning.text}`;
}
