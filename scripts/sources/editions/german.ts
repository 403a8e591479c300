// German has no Apertium analyser, and its capitals do not tell nouns from names. Genders and plurals do both jobs.
import { readFileSync } from 'node:fs';
import { dingWords } from '../words/ding.ts';
import { debianPath } from '../words/files.ts';
import type { Lemmas } from './lemmas.ts';
import { rightlySpelt } from './speller.ts';

export const GERMAN_DICTIONARY = debianPath('hunspell/de_DE_frami');

const ENDINGS = ['', 'e', 'n', 's', 'en', 'er', 'es', 'em', 'ern', 'in', 'nen', 'innen', 'chen'];
const SHORTEST_PART = { first: 3, last: 4 };
/** In the Ding dictionary: a singular noun, an adjective, an adverb, an infinitive or a particle. */
const TAGGED_BASE = /(?<![\p{L}-])\p{L}\p{Ll}+(?= \{(?:[mfn]|adj|adv|v[tir]|prp|conj|pron|num)[};])/gu;
const TAGGED_PLURAL = /(?<![\p{L}-])\p{L}\p{Ll}+(?= \{pl\})/gu;
/** In the Hunspell dictionary: a noun with a plural in -e or -en, or a genitive in -es. */
const DECLINED_NOUN = /^\p{Lu}\p{Ll}+(?=\/[^o\s]*[EPpT][^o\s]*$)/gmu;
/** There too: a noun that takes -n, which plurals also do. */
const NOUN_WITH_N = /^\p{Lu}\p{Ll}+(?=\/\w*N)/gmu;

/** As the frequency list spells it. */
export const plain = (word: string): string => word.toLowerCase().replaceAll('ß', 'ss');
const capitalise = (word: string): string => word[0].toUpperCase() + word.slice(1);
const withoutLastUmlaut = (word: string): string =>
  word.replace(/[äöü](?=[^äöü]*$)/, (letter) => letter.normalize('NFD')[0]);
const stemsOf = (word: string): string[] =>
  ENDINGS.filter((ending) => word.endsWith(ending)).map((ending) => word.slice(0, word.length - ending.length));
const entries = (kind: RegExp): string[] => readFileSync(`${GERMAN_DICTIONARY}.dic`, 'latin1').match(kind) ?? [];

function tagged(kind: RegExp): string[] {
  const germanSide = readFileSync(debianPath('trans/de-en'), 'utf8').replace(/ :: .*/g, '');
  return germanSide.match(kind) ?? [];
}

const baseForms = (): Set<string> => new Set([...tagged(TAGGED_BASE), ...entries(DECLINED_NOUN)].map(plain));

/** Those of some plainly spelt words that are German, and no name. */
export function germanWords(words: string[]): string[] {
  const ding = new Set([...dingWords(), ...tagged(TAGGED_BASE), ...tagged(TAGGED_PLURAL)].map(plain));
  const stems = baseForms()
    .union(ding)
    .union(new Set(entries(NOUN_WITH_N).map(plain)));
  const lastParts = (stem: string): string[] =>
    [...stem].map((_, at) => stem.slice(at)).slice(SHORTEST_PART.first, 1 - SHORTEST_PART.last);
  const mayBeANoun = (word: string): boolean =>
    [plain(word), withoutLastUmlaut(plain(word))]
      .flatMap(stemsOf)
      .some((stem) => [stem, ...lastParts(stem)].some((part) => stems.has(part)));
  const spellings = words
    // The dictionary is in Latin-1.
    .filter((word) => /^[a-ÿ]+$/.test(word))
    .flatMap((word) => [
      ...new Set([word, word.replace('ss', 'ß'), word.replace(/(.*)ss/, '$1ß'), word.replaceAll('ss', 'ß')]),
    ]);
  const spelt = rightlySpelt([...spellings, ...spellings.filter(mayBeANoun).map(capitalise)], GERMAN_DICTIONARY);
  return [...spelt.map(plain), ...words.filter((word) => ding.has(word))];
}

export function germanLemmas(words: string[]): Lemmas {
  const bases = baseForms();
  const infinitives = (word: string): string[] => ['en', 'n'].map((end) => word.replace(/e?(s?t|te|ten)$/, end));
  return new Map(
    words.map((word) => [
      word,
      [...new Set([...stemsOf(word), ...infinitives(word)])].filter((stem) => bases.has(stem)),
    ]),
  );
}
