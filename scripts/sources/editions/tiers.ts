import { readFileSync } from 'node:fs';
import { readLabels, writeList } from '../words/files.ts';
import { LANGUAGES } from '../words/languages.ts';
import { fold } from '../words/wordle.ts';
import type { Lexicon } from './lexicon.ts';
import { type Classic, dealableSets, isClassic, lettersOf, subsetsOf } from './puzzles.ts';

export interface Sizes {
  /** A required word has at least this many uses in a billion. Lowering it brings in words that nobody has read. */
  fewestUses: number;
  /** As many as flash has room for. */
  bonusWords: number;
}

/** Any seven letters can be played by code, so a word that fits no dealt set counts as if it fitted this many. */
const SETS_BY_CODE = 2;
const CLASSIC_WEIGHT = 3;

/** How many dealt sets each smaller set lies within. Classic sets are dealt more often. */
function countFits(sets: string[], classic: Classic): Map<string, number> {
  const fits = new Map<string, number>();
  for (const letters of sets) {
    const weight = isClassic(letters, classic) ? CLASSIC_WEIGHT : 1;
    for (const subset of subsetsOf(letters)) fits.set(subset, (fits.get(subset) ?? 0) + weight);
  }
  return fits;
}

export function writeTiers(code: string, { words, bases }: Lexicon, { fewestUses, bonusWords }: Sizes): void {
  const folder = `editions/${code}/bee`;
  const labels = (name: string): Set<string> => readLabels(`${folder}/${name}.txt`);
  const wordle = (name: string): Set<string> => readLabels(`wordle/${code}/${name}.txt`);
  const classic: Classic = JSON.parse(
    readFileSync(new URL(`../../../dictionary/${folder}/classic.json`, import.meta.url), 'utf8'),
  );
  const { ownLetters } = LANGUAGES[code];
  const shape = new RegExp(`^[a-z${ownLetters}]{4,15}$`);
  const blocked = labels('block').union(wordle('block'));
  const isPlayable = (word: string): boolean => shape.test(word) && new Set(word).size <= 7 && !blocked.has(word);

  const common = bases.filter(([, uses]) => uses >= fewestUses).map(([word]) => fold(word, ownLetters));
  const chosen = wordle('answers').union(labels('allow-required'));
  const familiar = new Set(common).difference(wordle('block-answers')).union(chosen);
  const demoted = labels('block-required').union(labels('block-required-2'));
  const required = [...familiar.difference(demoted)].filter(isPlayable);

  const sets = dealableSets(required, [...labels('block-buzzwords')], classic).map(({ letters }) => letters);
  const fits = countFits(sets, classic);
  const likelihoods = new Map<string, number>();
  for (const [spelling, uses] of words) {
    const word = fold(spelling, ownLetters);
    likelihoods.set(word, (likelihoods.get(word) ?? 0) + uses * (SETS_BY_CODE + (fits.get(lettersOf(word)) ?? 0)));
  }
  const likeliestFirst = [...likelihoods].sort(([, one], [, other]) => other - one).map(([word]) => word);
  const candidates = new Set([...labels('allow'), ...familiar, ...wordle('allow'), ...likeliestFirst]);

  writeList(`${folder}/required.txt`, required);
  writeList(
    `${folder}/bonus.txt`,
    [...candidates.difference(new Set(required))].filter(isPlayable).slice(0, bonusWords),
  );
}
