import { shuffled } from '../../../src/games/bee/build/decks.ts';
import { findHives } from '../../../src/games/bee/build/hives.ts';
import { fromCodes, type Lists, listFolder, readLists } from '../../../src/games/bee/build/lists.ts';
import { lettersOf, setOf } from '../../../src/games/bee/rules/letters.ts';
import { Length } from '../../../src/games/bee/rules/word-format.ts';
import { readDictionary } from '../../root.ts';
import { readLabels, writeText } from './files.ts';

const FOUR_YEARS = 1461;
/** Of the regular classic Bees. The rest are left for dealing. */
const LARGEST_SHARE = 0.6;
/** In days: between Bees with the same letters, and those that differ by one. */
const APART = { same: 365, alike: 14 };

/** Those that differ by one letter have one of these in common. */
const sixesOf = (code: string): number[] => [...code].map((letter) => setOf(code.replace(letter, '')));

/**
 * The dailies, with a new Bee for each day that has none, or whose Bee no longer has a pangram fit to be dealt. No other
 * day changes. A new Bee has no pangram that is `unwelcome`.
 */
export function mendDailies(lists: Lists, unwelcome: Set<string>): string[] {
  const hives = findHives(lists).filter(({ isClassic }) => isClassic);
  const regular = hives.flatMap(({ letters, lengths, pangrams }) =>
    [...letters]
      .filter((_, key) => lengths[key] === Length.Regular)
      .map((key) => ({ code: key + letters.replace(key, ''), pangrams })),
  );
  const unused = new Set(
    shuffled(regular.filter(({ pangrams }) => !pangrams.some((word) => unwelcome.has(word))).map(({ code }) => code)),
  );
  const dayCount = lists.dailies.length || Math.min(FOUR_YEARS, Math.floor(LARGEST_SHARE * regular.length));

  const daysOf = new Map<number, number[]>();
  function place(code: string, day: number): string {
    unused.delete(code);
    for (const set of [setOf(code), ...sixesOf(code)]) daysOf.getOrInsert(set, []).push(day);
    return code;
  }
  /** To the nearest day that has these letters. The list repeats, so it is a ring. */
  const gap = (set: number, day: number): number =>
    Math.min(...(daysOf.get(set) ?? []).flatMap((other) => [Math.abs(day - other), dayCount - Math.abs(day - other)]));
  function choose(day: number): string {
    let best = { code: '', merit: 0 };
    for (const code of unused) {
      const merit = Math.min(
        1,
        gap(setOf(code), day) / APART.same,
        ...sixesOf(code).map((six) => gap(six, day) / APART.alike),
      );
      if (merit > best.merit) best = { code, merit };
      if (merit === 1) break;
    }
    if (!best.code) throw new Error(`No Bee is left for day ${day}`);
    return place(best.code, day);
  }

  const playable = new Set(hives.map(({ letters }) => letters));
  const kept = lists.dailies.map((code, day) => playable.has(lettersOf(setOf(code))) && place(code, day));
  return Array.from({ length: dayCount }, (_, day) => kept[day] || choose(day));
}

export function writeDailies(language: string): void {
  const unwelcome = language === 'en' ? readLabels('bee/block-dailies.txt') : new Set<string>();
  const dailies = mendDailies(readLists(readDictionary, language), unwelcome);
  writeText(`${listFolder(language)}/dailies.txt`, fromCodes(dailies.join('\n')));
}
