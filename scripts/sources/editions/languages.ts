import { debianPath, sourcePath } from '../words/files.ts';
import { GERMAN_DICTIONARY, germanLemmas, germanWords } from './german.ts';
import { apertiumLemmas, type Lemmas } from './lemmas.ts';
import { spanishWords } from './spanish.ts';

export interface Sources {
  /** Hunspell dictionaries, as paths without an ending. */
  dictionaries: string[];
  /** Those of `words` that the language has. By default, those that `dictionary` takes. */
  sift?(words: string[], dictionary: string): string[];
  lemmas(words: string[]): Lemmas;
}

const fromNpm = (code: string): string => sourcePath(`dictionary-${code}/index`);
const fromDebian = (name: string): string => debianPath(`hunspell/${name}`);
const analyser = (name: string) => (words: string[]) => apertiumLemmas(words, name);

export const SOURCES: Record<string, Sources> = {
  de: { dictionaries: [GERMAN_DICTIONARY], sift: germanWords, lemmas: germanLemmas },
  fr: { dictionaries: [fromNpm('fr'), fromDebian('fr_FR')], lemmas: analyser('fra-cat/fra-cat') },
  es: { dictionaries: [fromNpm('es'), fromDebian('es_ES')], sift: spanishWords, lemmas: analyser('spa-cat/spa-cat') },
  it: { dictionaries: [fromNpm('it')], lemmas: analyser('srd-ita/ita-srd') },
  pt: { dictionaries: [fromNpm('pt')], lemmas: analyser('por-cat/por-cat') },
  sv: { dictionaries: [fromNpm('sv')], lemmas: analyser('swe-nor/swe-nob') },
};
