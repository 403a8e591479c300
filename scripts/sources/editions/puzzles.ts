/** What `classic.json` says of a language's classic letter sets. */
export interface Classic {
  without: string;
  atMost: { count: number; of: string }[];
  neverKey: string;
}

export interface LetterSet {
  letters: string;
  /** The keys that give a puzzle of a fair size. */
  keys: string[];
}

const LETTERS = 7;
const REQUIRED_WORDS = { fewest: 20, most: 60 };

/** A word's different letters, in order. */
export const lettersOf = (word: string): string => [...new Set(word)].sort().join('');

export const subsetsOf = (letters: string): string[] =>
  [...letters].reduce((subsets, letter) => subsets.concat(subsets.map((subset) => subset + letter)), ['']);

export const isClassic = (letters: string, { without, atMost }: Classic): boolean =>
  [{ count: 0, of: without }, ...atMost].every(
    ({ count, of }) => [...of].filter((letter) => letters.includes(letter)).length <= count,
  );

/** The sets that have a required pangram, none that begins like one of `grimStarts`, and a key to deal them with. */
export function dealableSets(required: string[], grimStarts: string[], { neverKey }: Classic): LetterSet[] {
  const groups = Map.groupBy(required, lettersOf);
  const isGrim = (word: string): boolean => grimStarts.some((start) => word.startsWith(start));
  return [...groups].flatMap(([letters, pangrams]) => {
    if (letters.length !== LETTERS || pangrams.some(isGrim)) return [];
    const subsets = subsetsOf(letters).filter((subset) => groups.has(subset));
    const keys = [...letters].filter((key) => {
      const count = subsets.reduce(
        (sum, subset) => sum + (subset.includes(key) ? (groups.get(subset)?.length ?? 0) : 0),
        0,
      );
      return !neverKey.includes(key) && count >= REQUIRED_WORDS.fewest && count <= REQUIRED_WORDS.most;
    });
    return keys.length > 0 ? [{ letters, keys }] : [];
  });
}
