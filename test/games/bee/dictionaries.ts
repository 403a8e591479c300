import { readDictionary } from '../../../scripts/root.ts';
import { assetOf } from '../../../src/asset.ts';
import { readLists } from '../../../src/games/bee/build/lists.ts';
import { packWords } from '../../../src/games/bee/build/pack-words.ts';
import { openSession } from '../../../src/games/bee/rules/begin.ts';
import { openDictionary } from '../../../src/games/bee/rules/dictionary.ts';
import { judge } from '../../../src/games/bee/rules/guess.ts';
import { saveBee } from '../../../src/games/bee/rules/session.ts';
import { shelve } from '../../../src/games/bee/rules/shelf.ts';
import { createRandom } from '../../../src/random.ts';
import { cached } from '../../support/cached.ts';
import { memoryStore } from '../../support/memory-store.ts';

export const lists = cached(() => readLists(readDictionary));

export const packed = cached(() => packWords(lists()));

export const shippedDictionary = () => openDictionary(assetOf(packed()));

export const dictionaryOf = (required, bonus = ['zzzz'], spellings = [], endings = []) =>
  openDictionary(assetOf(packWords({ ...lists(), required, bonus, spellings, endings, dailies: [] })));

export const sessionOf = (wanted, saves = memoryStore(), dictionary = shippedDictionary()) =>
  openSession(
    { dictionary, language: 'en', saves, random: createRandom(1), settings: { anyLetters: false, beeLength: 1 } },
    wanted,
  );

/** Guesses words as every interface does, and returns the outcomes. */
export const play = (session, words) =>
  words.map((word) => {
    const outcome = judge(session.dictionary, session.bee, word);
    if (outcome.points) saveBee(session, outcome.bee);
    shelve(session);
    return outcome;
  });
