import { readFileSync } from 'node:fs';
import { debianPath } from '../words/files.ts';
import { rightlySpelt } from './speller.ts';

const withPronouns = (verb: string): RegExp => new RegExp(`${verb}(?:(?:me|te|se|nos)(?:l[aeo]s?)?|l[aeo]s?)$`);

/** Regular forms that the Hunspell dictionaries have for only some words, each with what it may come from. */
const DERIVATIONS: [form: RegExp, origins: string[]][] = [
  [withPronouns('^(.{2,}[aeií]r)'), ['$1']],
  [withPronouns('^(.{2,})ándo'), ['$1ar']],
  [withPronouns('^(.{2,})iéndo'), ['$1er', '$1ir']],
  [/^(.{3,})(?:it|ísim)([ao])s?$/, ['$1$2', '$1e']],
  [/^(.{2,})qu(?:it|ísim)([ao])s?$/, ['$1c$2']],
  [/^(.{2,}g)u(?:it|ísim)([ao])s?$/, ['$1$2']],
];

const originsOf = (word: string): string[] =>
  DERIVATIONS.flatMap(([form, origins]) =>
    form.test(word) ? origins.map((origin) => word.replace(form, origin)) : [],
  );

/** Those of some words that are Spanish, with diminutives, superlatives, and verbs joined to a pronoun. */
export function spanishWords(words: string[], dictionary: string): string[] {
  const listed = new Set(readFileSync(debianPath('dict/spanish'), 'utf8').split('\n'));
  const isListed = (word: string): boolean => listed.has(word) || listed.has(word.replace(/s$/, ''));
  const isDerived = (word: string): boolean => originsOf(word).some((origin) => listed.has(origin));
  return [...rightlySpelt(words, dictionary), ...words.filter((word) => isListed(word) || isDerived(word))];
}
