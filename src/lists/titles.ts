import { type Entry, hasFiveLetters, isCapitalised, isWord, share, tidy } from './entries.ts';
import { namesGroup, namesList, namesWords } from './names.ts';
import type { Row } from './rows.ts';

export interface Titles {
  sure: Set<Row>;
  /** They stay in the list, and the user is told. */
  doubtful: Entry[];
}

const tidyCells = ({ cells }: Row): string[] => cells.map(tidy).filter(Boolean);

const isCapitals = (text: string): boolean => text.length > 1 && text === text.toUpperCase();

/**
 * Finds the titles that look like words: one word on a line, at the top or after a blank line, that is written unlike
 * the words below it. With only one sign, five letters get the benefit of the doubt, as they may be a Wordle's answer.
 */
export function findTitles(rows: Row[]): Titles {
  const cells = rows.map(tidyCells);
  const used = cells.flatMap((row, index) => (row.length ? index : []));
  const opensBlock = (index: number): boolean => !cells[index - 1]?.length;
  const body = used.filter((index) => !opensBlock(index) && isWord(cells[index][0])).map((index) => cells[index][0]);
  const others = body.length ? body : used.slice(1).map((index) => cells[index][0]);
  const areSmall = share(others, isCapitalised) < 0.15;
  const haveSmallLetters = share(others, isCapitals) < 0.15;
  const standsOut = (word: string): boolean =>
    (areSmall && isCapitalised(word)) || (haveSmallLetters && isCapitals(word));
  const openers = used.filter(opensBlock).map((index) => cells[index][0]);
  const areSingular = share(others, namesGroup) < 0.25;
  const isTopic = (word: string): boolean => areSingular && isCapitalised(word) && namesGroup(word);
  const opensEveryBlock =
    openers.length > 1 && body.length > openers.length && (openers.every(standsOut) || openers.every(isTopic));
  const areWide = share(used, (index) => cells[index].length > 1) >= 0.5;
  const areEmphasised = share(used, (index) => /^\s*[*_]/.test(rows[index].cells[0])) > 0.5;

  const titles: Titles = { sure: new Set(), doubtful: [] };
  for (const [order, index] of used.slice(0, -1).entries()) {
    const [row, below] = [rows[index], rows[used[order + 1]]];
    const [word, second] = cells[index];
    if (second !== undefined || !isWord(word) || row.marked) continue;
    const isFirst = opensBlock(index) && !rows.slice(Math.max(0, index - 2), index).some(({ heading }) => heading);
    const isApart = !cells[index + 1].length && body.length > openers.length;
    const signs = [
      standsOut(word) && (isFirst || areWide),
      isFirst && isApart && isCapitalised(word),
      isFirst && areWide && tidyCells(below).length > 1,
      isFirst && (below.indent ?? 0) > (row.indent ?? 0) + 1 && isCapitalised(word),
    ].filter(Boolean).length;
    const isSure =
      (below.marked && (opensBlock(index) || rows[index - 1].marked)) ||
      (!areEmphasised && /^\s*(\*\*|__)/.test(row.cells[0])) ||
      (opensBlock(index) && namesWords(word) && (!order || isCapitalised(word))) ||
      (!order && isCapitalised(word) && namesList(word)) ||
      signs > 1 ||
      (isFirst && opensEveryBlock) ||
      (signs > 0 && (namesGroup(word) || !hasFiveLetters(word)));
    if (isSure) titles.sure.add(row);
    else if (signs || (isFirst && isTopic(word))) titles.doubtful.push({ place: row.place, text: word });
  }
  return titles;
}
