import {
  type Column,
  type Entry,
  isCapitalised,
  isRunOfWords,
  isWord,
  itemsOf,
  type Layout,
  share,
  tidy,
} from './entries.ts';
import { isKnownHeading, namesFormField, namesNumberedGroup, namesWords } from './names.ts';
import type { Row } from './rows.ts';

/** A title, notes and a worksheet's fields may stand above a table's headings. */
const ROWS_ABOVE_HEADINGS = 20;
const MOST_COLUMNS = 200;

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

const isNumber = (cell = ''): boolean => /^\P{L}*\d\P{L}*$/u.test(cell.slice(0, 40));

export const wholeRow = (row: Row): Entry => ({ place: row.place, text: filled(row).join(', ') });

/** Whether the first row is written unlike the rows below it, as headings are. */
function standsOut([first, ...body]: Row[]): boolean {
  const names = filled(first);
  const sample = body.slice(0, 200);
  const below = (column: number): string[] => sample.map(({ cells }) => cells[column]).filter(Boolean);
  if (names.some(isNumber) || names.length < 2) return false;
  if (share(names, isKnownHeading) > 0.5 || names.every(namesNumberedGroup)) return true;
  if (first.cells.some((name, column) => name && share(below(column), isNumber) > 0.8)) return true;
  if (share(sample, ({ cells }) => cells.length === first.cells.length) < 0.5) return false;
  const overWords = first.cells.flatMap((name, column) => (name && share(below(column), isWord) >= 0.5 ? column : []));
  const isTitleCase = (column: number): boolean =>
    isCapitalised(first.cells[column]) && share(below(column), isCapitalised) < 0.15;
  if (names.every(isCapitalised) && overWords.some(isTitleCase)) return true;
  // "Animal, Meaning" has one known heading, and a word where the rows below have phrases.
  return (
    names.slice(1).some(isKnownHeading) &&
    overWords.length < names.length &&
    names.every((name) => name.length < 20) &&
    share(names, isWord) > 0.5
  );
}

/** The index of the row that heads a table, or -1. */
export function findHeadings(rows: Row[]): number {
  const top = rows.slice(0, Math.min(ROWS_ABOVE_HEADINGS, rows.length - 1));
  const isPreamble = (row: Row): boolean => {
    const cells = filled(row);
    return cells.length < 2 || !isWord(cells[0]) || namesFormField(cells[0]) || isCapitalised(cells[0]);
  };
  const firstData = top.findIndex((row) => !isPreamble(row));
  const candidates = firstData < 0 ? top : top.slice(0, firstData + 1);
  const named = candidates.findIndex((row, index) => {
    const names = filled(row);
    const isOverRows = rows.slice(index + 1, index + 4).some((below) => filled(below).length > 1);
    const isPlausible = !index || names.filter(isKnownHeading).length > 1 || names.every(isCapitalised);
    const isTitle = names.length < 2 && (!/^\S+$/.test(names[0]) || filled(rows[index + 1]).some(isKnownHeading));
    const isField = names.length === 2 && (isNumber(names[1]) || names[1].includes(','));
    return (
      names.some(namesWords) &&
      !isTitle &&
      !isField &&
      (names.length > 1 ? isPlausible : isOverRows && row.cells.length > 1)
    );
  });
  if (named >= 0) return named;
  // One row like "Topic, Animal" may be headings, but a run of them is a worksheet's fields.
  const wide = candidates.filter((row) => filled(row).length > 1);
  const first = rows.indexOf(
    (wide.slice(0, 2).filter(isFormField).length < 2 && !/\d/.test(wide[0]?.cells.join())
      ? wide[0]
      : wide.find((row) => !isFormField(row))) as Row,
  );
  return first >= 0 && standsOut(rows.slice(first)) ? first : -1;
}

/** Such as "Class, 3B". */
export const isFormField = (row: Row): boolean =>
  filled(row).length === 2 &&
  isCapitalised(filled(row)[0]) &&
  namesFormField(filled(row)[0]) &&
  filled(row)[1].length < 25;

/** A column whose cells hold several words each is read word by word. */
function columnOf(rows: Row[], index: number, name: string): Column {
  const cells = rows.map(({ place, cells }) => ({ place, text: cells[index] })).filter(({ text }) => text?.trim());
  const areRuns = share(cells, ({ text }) => isRunOfWords(text)) >= 0.5;
  const entries = cells.flatMap(({ place, text }) =>
    (areRuns ? itemsOf(text) : [tidy(text)]).map((item) => ({ place, text: item })),
  );
  return { name, number: index + 1, depth: +areRuns, entries };
}

/** `headings` is the index of their row, where the file's format tells. */
export function tableLayout(allRows: Row[], headings?: number): Layout {
  const rows = allRows.filter(({ cells }) => cells.some((cell) => cell.trim()));
  const tidied = rows.map((row) => ({ ...row, cells: row.cells.slice(0, MOST_COLUMNS).map(tidy) }));
  const at = headings ?? findHeadings(tidied);
  const names = tidied[at]?.cells ?? [];
  const fields = tidied.findIndex((row) => !isFormField(row) && filled(row).length > 1);
  const start = at < 0 && tidied.slice(0, Math.max(0, fields)).some(isFormField) ? fields : at + 1;
  const isData = (row: Row, index: number): boolean => {
    const [first = '', ...others] = filled(row);
    const isSum =
      index === rows.length - 1 &&
      /^(total|sum)s?:?$/i.test(first) &&
      others.length > 0 &&
      others.every((cell) => /^\d/.test(cell));
    return index >= start && !isSum && !(at >= 0 && filled(row).join() === filled(tidied[at]).join());
  };
  const kept = tidied.map(isData);
  const body = rows.filter((_, index) => kept[index]);
  const width = tidied.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, index) => columnOf(body, index, names[index] ?? ''));
  return {
    columns: columns.filter(({ entries }) => entries.length),
    passedOver: tidied.filter((_, index) => !kept[index]).map(wholeRow),
    doubtful: [],
  };
}
