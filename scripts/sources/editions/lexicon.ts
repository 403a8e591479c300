import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import envPaths from 'env-paths';
import { plain } from './german.ts';
import { SOURCES } from './languages.ts';
import type { Lemmas } from './lemmas.ts';
import { readEntries, rightlySpelt } from './speller.ts';
import { readFrequencies } from './wordfreq.ts';

/** A language's words as its sources spell them. Counts are uses in a billion words. */
export interface Lexicon {
  /** Every word, with its uses: counted, or guessed if it was never seen. */
  words: [string, number][];
  /** The base forms, with the uses of all their forms. */
  bases: [string, number][];
}

/** The frequency list ends at 10 uses, so the guesses stay near or below that. */
const UNSEEN = { entry: 2, mostForAForm: 12, shareOfBase: 1 / 400 };
/** A base form with fewer uses is not inflected by rule. */
const FEWEST_TO_INFLECT = 200;
/** A word that is this many times commoner in English owes its count to English text. */
const ENGLISH_RATIO = 10;

const isAWord = (word: string): boolean => /^\p{Ll}+$/u.test(word);
/** Leaves room for accents that fold away. */
const mayFit = (word: string): boolean =>
  word.length <= 15 && new Set(word.normalize('NFD').match(/\p{L}/gu)).size <= 7;

/** Shares each inflected form's uses among the base forms that it may belong to. */
function countBases(uses: Map<string, number>, lemmas: Lemmas, entries: Set<string>): Map<string, number> {
  const bases = new Map<string, number>();
  for (const [word, count] of uses) {
    const owners = lemmas.get(word) ?? (entries.has(word) ? [word] : []);
    if (owners.includes(word)) bases.set(word, (bases.get(word) ?? 0) + count);
    else for (const owner of owners) bases.set(owner, (bases.get(owner) ?? 0) + count / owners.length);
  }
  // A rare word gains only so much from forms that it shares with a common one.
  return new Map([...bases].map(([base, count]) => [base, Math.min(count, 4 * (uses.get(base) ?? 0))]));
}

async function gather(code: string): Promise<Lexicon> {
  const { dictionaries, sift = rightlySpelt, lemmas } = SOURCES[code];
  const known = (words: string[]): Set<string> => new Set(dictionaries.flatMap((path) => sift(words, path)));
  const entriesOf = async (isWanted: (entry: string) => boolean) =>
    (await Promise.all(dictionaries.map((path) => readEntries(path, isWanted)))).flat();

  const counted = readFrequencies(code);
  const seen = [...counted].filter(([word, count]) => isAWord(word) && (mayFit(word) || count >= FEWEST_TO_INFLECT));
  const real = known(seen.map(([word]) => word));
  const uses = new Map(seen.filter(([word]) => real.has(word)));
  const entries = new Set((await entriesOf(() => false)).map(([entry]) => entry));
  const bases = countBases(uses, lemmas([...uses.keys()]), entries);

  const guesses = new Map<string, number>();
  const usesOf = (entry: string): number => bases.get(entry.toLowerCase()) ?? 0;
  for (const [entry, forms] of await entriesOf((entry) => usesOf(entry) >= FEWEST_TO_INFLECT)) {
    const guess = Math.min(UNSEEN.mostForAForm, UNSEEN.entry + usesOf(entry) * UNSEEN.shareOfBase);
    for (const form of [entry, ...forms].map(plain))
      if (isAWord(form) && mayFit(form) && !counted.has(form))
        guesses.set(form, Math.max(guess, guesses.get(form) ?? 0));
  }
  // Some entries and forms only ever begin a compound.
  const whole = known([...guesses.keys()]);

  const english = readFrequencies('en');
  const isNative = (word: string): boolean => (english.get(word) ?? 0) < ENGLISH_RATIO * (uses.get(word) ?? 0);
  return {
    words: [...uses, ...[...guesses].filter(([word]) => whole.has(word))],
    bases: [...bases].filter(([word]) => isNative(word)),
  };
}

/** Gathering takes minutes, so the result is kept in the user's cache folder, until `isFresh` asks for it anew. */
export async function readLexicon(code: string, isFresh: boolean): Promise<Lexicon> {
  const folder = `${envPaths('hivecade', { suffix: '' }).cache}/lexicons`;
  const path = `${folder}/${code}.json`;
  if (isFresh || !existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, JSON.stringify(await gather(code)));
  }
  return JSON.parse(readFileSync(path, 'utf8'));
}
