import type { Bee } from './bee.ts';
import type { Dictionary } from './dictionary.ts';
import { hasFound } from './finds.ts';
import { emptyTally, search } from './search.ts';

/**
 * Each call of the result gives a few more of the required words still to find, perhaps none, each in one spelling; at
 * the end it gives undefined.
 */
export function listMissing(dictionary: Dictionary, bee: Bee): () => string[] | undefined {
  const { spellings } = bee;
  const tally = emptyTally();
  const steps = search(dictionary, bee.code, tally, true);
  function isMissing(word: string): boolean {
    const place = spellings.indexOf(word);
    return (place < 0 || !(place & 1 || hasFound(bee, spellings[place + 1]))) && !hasFound(bee, word);
  }
  return () => (steps.next().done && !tally.spelt.length ? undefined : tally.spelt.splice(0).filter(isMissing));
}

export function missingWords(dictionary: Dictionary, bee: Bee): string[] {
  const next = listMissing(dictionary, bee);
  const words: string[] = [];
  for (let some = next(); some; some = next()) words.push(...some);
  return words;
}
