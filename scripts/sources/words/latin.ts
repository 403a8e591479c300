import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { decodeTrie } from 'cspell-trie-lib';
import { sourcePath } from './files.ts';
import type { Vocabulary } from './wordle.ts';

const LEMMAS = process.env.COLLATINUS_LEMMAS ?? '/usr/share/collatinus/data/lemmes.la';
/** In the texts that Collatinus counted. */
const FEWEST_USES = 12;
/** The spelling list also writes the vowel u as v, as inscriptions do ("namvs"). */
const VOWEL_V = /v(?![aeiouy])|[^aeioulrnbdsx]v|^[^aeiou]v/;
/** Its affix rules also put -t straight on a stem ("cinxt"). Only ferre and velle really do that. */
const BARE_T = /(?<![aeiouns]|fer|[uv][ou]l)t$/;

/** A line is `key=spellings|model|stem|stem|grammar|uses`, and a digit after the key tells homonyms apart. */
function frequentLemmas(): string[] {
  return readFileSync(LEMMAS, 'utf8')
    .split('\n')
    .filter((line) => !line.startsWith('!'))
    .map((line) => line.split('|'))
    .filter((fields) => Number(fields[5]) >= FEWEST_USES)
    .map(([key]) => key.replace(/\d?(=.*)?$/, ''))
    .map((lemma) => lemma.replaceAll('j', 'i').replaceAll('ў', 'y')); // Collatinus borrows Cyrillic ў for short y.
}

export function loadLatin(): Vocabulary {
  const trie = decodeTrie(gunzipSync(readFileSync(sourcePath('@cspell/dict-la/la.trie.gz'))).toString());
  const words: string[] = [];
  for (const word of trie.words()) if (word.length === 5 && !VOWEL_V.test(word) && !BARE_T.test(word)) words.push(word);
  return { words, familiar: frequentLemmas() };
}
