import { type Bee, changed } from './bee.ts';
import type { Dictionary } from './dictionary.ts';
import { BONUS_MARK, eachFind, hasFound, twinOf } from './finds.ts';
import { withFind } from './guess.ts';
import { createBee } from './puzzle.ts';
import { isRequired } from './required-words.ts';

/** Fits a Bee to a changed dictionary. Every find stays and scores, and so do its rank and a found buzzword. */
export function recount(dictionary: Dictionary, old: Bee): Bee {
  const { serial, rank, ended, day, practice, hint, shown } = old;
  let bee = changed(createBee(dictionary, old.code), { serial, rank, ended, day, practice });
  if (hint && isRequired(dictionary, hint)) bee = changed(bee, { hint, shown });
  if (old.buzzword && hasFound(old, old.buzzword) && isRequired(dictionary, old.buzzword)) bee.buzzword = old.buzzword;
  eachFind(old, (find) => {
    const word = find.replace(BONUS_MARK, '');
    const twin = twinOf(bee, word);
    if (!hasFound(bee, word))
      bee = withFind(bee, word, isRequired(dictionary, word) && !(twin && hasFound(bee, twin))).bee;
  });
  return bee;
}
