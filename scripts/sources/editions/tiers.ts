import { findHives } from '../../../src/games/bee/build/hives.ts';
import { type Lists, listFolder, readLists, toCodes } from '../../../src/games/bee/build/lists.ts';
import { setOf } from '../../../src/games/bee/rules/letters.ts';
import { readDictionary } from '../../root.ts';
import { readLabels, writeList } from '../words/files.ts';
import { LANGUAGES } from '../words/languages.ts';
import { fold } from '../words/wordle.ts';
import type { Lexicon } from './lexicon.ts';

export interface Sizes {
  /** A required word has at least this many uses in a billion. Lowering it brings in words that have not been read. */
  fewestUses: number;
  /** As many as flash has room for. */
  bonusWords: number;
}

/** Any seven letters can be played by code, so a word that fits no dealt set counts as if it fitted this many. */
const SETS_BY_CODE = 2;
const CLASSIC_WEIGHT = 3;

/** How many dealt letter sets each smaller set lies within. Classic sets are dealt more often. */
function countFits(lists: Lists): Map<number, number> {
  const fits = new Map<number, number>();
  for (const { letters, isClassic, lengths } of findHives(lists)) {
    if (lengths.every((length) => length === undefined)) continue;
    const whole = setOf(letters);
    for (let set = whole; set; set = (set - 1) & whole)
      fits.set(set, (fits.get(set) ?? 0) + (isClassic ? CLASSIC_WEIGHT : 1));
  }
  return fits;
}

export function writeTiers(code: string, { words, bases }: Lexicon, { fewestUses, bonusWords }: Sizes): void {
  const folder = listFolder(code);
  const labels = (name: string): Set<string> => readLabels(`${folder}/${name}.txt`);
  const wordle = (name: string): Set<string> => readLabels(`wordle/${code}/${name}.txt`);
  const { ownLetters } = LANGUAGES[code];
  const shape = new RegExp(`^[a-z${ownLetters}]{4,15}$`);
  const blocked = labels('block').union(wordle('block'));
  const isPlayable = (word: string): boolean => shape.test(word) && new Set(word).size <= 7 && !blocked.has(word);

  const common = bases.filter(([, uses]) => uses >= fewestUses).map(([word]) => fold(word, ownLetters));
  const chosen = wordle('answers').union(labels('allow-required'));
  const familiar = new Set(common).difference(wordle('block-answers')).union(chosen);
  const demoted = labels('block-required').union(labels('block-required-2'));
  const required = [...familiar.difference(demoted)].filter(isPlayable);
  writeList(`${folder}/required.txt`, required);

  const fits = countFits(readLists(readDictionary, code));
  const likelihoods = new Map<string, number>();
  for (const [spelling, uses] of words) {
    const word = fold(spelling, ownLetters);
    likelihoods.set(word, (likelihoods.get(word) ?? 0) + uses * (SETS_BY_CODE + (fits.get(setOf(toCodes(word))) ?? 0)));
  }
  const likeliestFirst = [...likelihoods].sort(([, one], [, other]) => other - one).map(([word]) => word);
  const candidates = new Set([...labels('allow'), ...familiar, ...wordle('allow'), ...likeliestFirst]);

  writeList(
    `${folder}/bonus.txt`,
    [...candidates.difference(new Set(required))].filter(isPlayable).slice(0, bonusWords),
  );
}
