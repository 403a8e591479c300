import { type Bee, blankBee } from './bee.ts';
import type { Dictionary } from './dictionary.ts';
import { Extra, isPangram, pointsOf } from './scoring.ts';
import { emptyTally, search } from './search.ts';

/** A fresh Bee with these letters, key first. */
export function createBee(dictionary: Dictionary, code: string): Bee {
  const bee = blankBee();
  const tally = emptyTally();
  search(dictionary, code, tally, false).next();
  const { spelt: pangrams, pairs } = tally;
  let total = tally.wordCount;
  let points = tally.lengthPoints + Extra.Pangram * pangrams.length;
  let buzzword = '';
  pangrams.forEach((word) => {
    if (!buzzword || word.length < buzzword.length || (word.length === buzzword.length && word < buzzword))
      buzzword = word;
  });
  while (pairs.length) {
    const words = pairs.splice(0, 2);
    if (words.some((word) => word.indexOf(code[0]) < 0)) continue;
    if (isPangram(words[1], code) && !isPangram(words[0], code)) words.reverse();
    if (buzzword === words[1]) buzzword = words[0];
    bee.spellings.push(words[0], words[1]);
    total--;
    points -= pointsOf(words[1], code);
  }
  if (buzzword) points += Extra.Buzzword - Extra.Pangram;
  return Object.assign(bee, { code, buzzword, total, points, stamp: dictionary.stamp });
}
