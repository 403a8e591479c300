import { readSourceJson, readSourceLines } from './files.ts';
import { readHunspell } from './hunspell.ts';
import type { Vocabulary } from './wordle.ts';

export interface SpokenSources {
  /** The package of the Hunspell dictionary. */
  dictionary: string;
  /** The words of film subtitles in lower case, commonest first. */
  ranking: string;
  /** How far down the ranking a dictionary headword is still familiar. */
  headwordRank: number;
  /** The same for an inflected form, which must be far commoner to make a fair answer. */
  inflectionRank: number;
  /** German: elsewhere a capital marks a name. */
  capitalisesNouns?: boolean;
}

/** The vocabulary of a living language: a spelling dictionary, with subtitles to tell which words are familiar. */
export async function loadSpoken(sources: SpokenSources): Promise<Vocabulary> {
  const { dictionary, ranking, headwordRank, inflectionRank, capitalisesNouns } = sources;
  const commonWords = (words: Set<string>): Set<string> =>
    new Set([...words].map((word) => (capitalisesNouns ? word[0].toLowerCase() + word.slice(1) : word)));

  const spelling = await readHunspell(dictionary);
  const forms = commonWords(spelling.forms);
  const headwords = commonWords(spelling.headwords);
  const ranked = ranking.endsWith('.json') ? readSourceJson<string[]>(ranking) : readSourceLines(ranking);
  const familiar = ranked.filter(
    (word, rank) => forms.has(word) && rank < (headwords.has(word) ? headwordRank : inflectionRank),
  );
  // "ss" for ß is fair as a guess, but a misspelling as an answer.
  return { words: [...forms], familiar: familiar.filter((word) => !word.includes('ß')) };
}
