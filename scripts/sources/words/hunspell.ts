import { HunspellReader } from 'hunspell-reader';
import { sourcePath } from './files.ts';

/** No longer entry has a five-letter form, and expanding them all takes many minutes. */
const LONGEST_ENTRY = 8;
const AFFIX_DEPTH = 2;

export interface SpellingDictionary {
  headwords: Set<string>;
  forms: Set<string>;
}

/** The short words of a Hunspell dictionary that can stand alone, with their affixes expanded. */
export async function readHunspell(name: string): Promise<SpellingDictionary> {
  const reader = await HunspellReader.createFromFiles(sourcePath(`${name}/index.aff`), sourcePath(`${name}/index.dic`));
  const headwords = new Set<string>();
  const forms = new Set<string>();
  const forbidden = new Set<string>();
  for (const entry of reader.dic) {
    const [headword] = entry.split(/[/\s]/);
    if (headword.length > LONGEST_ENTRY) continue;
    for (const { word, flags } of reader.aff.applyRulesToDicEntry(entry, AFFIX_DEPTH)) {
      if (word.length > 5 || flags.isOnlyAllowedInCompound) continue;
      (flags.isForbiddenWord ? forbidden : forms).add(word);
      if (word === headword) headwords.add(word);
    }
  }
  for (const word of forbidden) forms.delete(word);
  return { headwords, forms };
}
