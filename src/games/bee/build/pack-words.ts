import { SMALL_LETTERS } from '../rules/letters.ts';
import { Ending, Layout, type WordsHeader } from '../rules/word-format.ts';
import { packBonus } from './bonus-blocks.ts';
import { coresOf, placeEndings } from './cores.ts';
import { packDecks } from './decks.ts';
import type { Lists } from './lists.ts';
import { chooseMarks, type Mark } from './marks.ts';
import { packRequired } from './required-table.ts';

/** A to z and whichever other letters the lists have, those that most required cores have first. */
function alphabetOf({ required, bonus }: Lists, cores: string[]): string {
  const text = required.join('') + bonus.join('');
  const letters = [...SMALL_LETTERS].filter((letter) => letter <= 'z' || text.includes(letter));
  if (letters.length > Layout.MostLetters) throw new Error(`A Bee has at most ${Layout.MostLetters} letters`);
  return letters
    .map((letter) => ({ letter, count: cores.filter((core) => core.includes(letter)).length }))
    .sort((one, other) => other.count - one.count)
    .map(({ letter }) => letter)
    .join('');
}

function packMasks(alphabet: string, endings: string[], marks: Mark[]): Uint8Array {
  const masks = new Int32Array(Layout.MaskBytes / 4);
  endings.forEach((ending, bit) => {
    for (const letter of ending) masks[alphabet.indexOf(letter)] |= 1 << bit;
  });
  for (const { code, required, bonus } of marks) masks.set([required, bonus], 2 * code - Layout.MarkBias);
  return new Uint8Array(masks.buffer);
}

/** It follows the words and not their bytes, so that a new format has no saved Bee counted again. */
const stampOf = ({ required, spellings }: Lists): number =>
  new TextEncoder()
    .encode([required, spellings].join(' '))
    .reduce((stamp, byte) => (stamp * 131 + byte) % 2_097_143, 0);

/** Packs the lists as `word-format.ts` describes. */
export function packWords(lists: Lists): Uint8Array {
  if (lists.endings.length >= Ending.Most) throw new Error('A Bee has too many endings');
  const endings = placeEndings(lists.endings);
  const required = coresOf(lists.required, endings);
  const bonus = coresOf(lists.bonus, endings);
  const alphabet = alphabetOf(lists, [...required.keys()]);
  const { marks, marksOf } = chooseMarks(required, bonus);
  const codes = new Map<string, number[]>();
  for (const [core, ofCore] of marksOf) {
    codes.set(
      core,
      ofCore.map(({ code }) => code),
    );
    const unmarked = ofCore.reduce((mask, mark) => mask & ~mark.bonus, bonus.get(core) ?? 0);
    if (unmarked) bonus.set(core, unmarked);
    else bonus.delete(core);
  }

  const table = packRequired(codes, lists.spellings, alphabet);
  const blocks = packBonus(bonus);
  const decks = packDecks(lists, alphabet);
  const tokensAt = Layout.TableAt + table.bytes.length;
  const header: WordsHeader = {
    stamp: stampOf(lists),
    alphabet,
    endings,
    largestGroup: table.largestGroup,
    tokensAt,
    blockCount: blocks.blockCount,
    decksAt: tokensAt + blocks.bytes.length,
    classicSets: decks.classicSets,
    otherSets: decks.otherSets,
    dailyCount: lists.dailies.length,
  };
  const json = new TextEncoder().encode(JSON.stringify(header).padEnd(Layout.HeaderBytes));
  return Uint8Array.from(
    [json, packMasks(alphabet, endings, marks), table.bytes, blocks.bytes, decks.bytes].flatMap((part) => [...part]),
  );
}
