import { debianPath } from '../words/files.ts';
import { askAbout } from './speller.ts';

/** The base forms that each word may be a form of. A word that the source does not know is left out. */
export type Lemmas = Map<string, string[]>;

/** Names, abbreviations, and words run together, such as a verb and its pronoun. */
const NO_PLAIN_WORD = /<(np|abbr|acr)>|\+/;

/** An Apertium analyser answers `^word/lemma<tag><tag>/lemma<tag>$`, or `^word/*word$` if it has no idea. */
export function apertiumLemmas(words: string[], analyser: string): Lemmas {
  // The full stops keep neighbours from being read as a phrase.
  const sentences = words.map((word) => `${word} .`);
  const lines = askAbout(sentences, 'lt-proc', ['-w', debianPath(`apertium/apertium-${analyser}.automorf.bin`)]);
  const lemmas: Lemmas = new Map();
  for (const line of lines) {
    const [word, ...readings] = line.slice(1, line.indexOf('$')).split('/');
    if (readings.length === 0 || readings[0].startsWith('*')) continue;
    const plain = readings.filter((reading) => !NO_PLAIN_WORD.test(reading));
    lemmas.set(word, [...new Set(plain.map((reading) => reading.split(/[<¹²³]/)[0]))]);
  }
  return lemmas;
}
