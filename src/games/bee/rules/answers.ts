import type { Bee } from './bee.ts';
import type { Dictionary } from './dictionary.ts';
import { hasFound } from './finds.ts';
import { setsOf, wordsOf } from './required-words.ts';

/** The required words of some of a Bee's sets that are still to find, each in one spelling. */
export function missingIn(dictionary: Dictionary, bee: Bee, sets: number[]): string[] {
  const { code, spellings } = bee;
  return wordsOf(dictionary, sets, code.indexOf('s') >= 0).filter((word) => {
    const place = spellings.indexOf(word);
    if (place >= 0 && (place & 1 || hasFound(bee, spellings[place + 1]))) return false;
    return (code[0] !== 's' || word.indexOf('s') >= 0) && !hasFound(bee, word);
  });
}

export const missingWords = (dictionary: Dictionary, bee: Bee): string[] =>
  missingIn(dictionary, bee, setsOf(bee.code));

/** Each call of the result gives a few more of the required words still to find, perhaps none; at the end, undefined. */
export function listMissing(dictionary: Dictionary, bee: Bee): () => string[] | undefined {
  const sets = setsOf(bee.code);
  return () => (sets.length ? missingIn(dictionary, bee, sets.splice(0, 3)) : undefined);
}
