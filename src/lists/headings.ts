import { hasFiveLetters, isCapitalised, isWord, share } from './entries.ts';
import { isKnownHeading, namesFormField, namesNumberedGroup, namesWords, plainName } from './names.ts';
import { filled, type Row } from './rows.ts';

/** A title, notes and a worksheet's fields may stand above a table's headings. */
const ROWS_ABOVE_HEADINGS = 20;
const SAMPLE_ROWS = 200;

const isNumber = (cell = ''): boolean => /^\P{L}*\d\P{L}*$/u.test(cell.slice(0, 40));

const isWide = (row: Row): boolean => filled(row).length > 1;

/** Such as "Class, 3B", but not "Class, a group of pupils". */
export function isFormField(row: Row): boolean {
  const [name, value, third] = filled(row).map((cell) => cell.trim());
  return (
    !third &&
    /^[\p{Lu}\d].{0,24}$/u.test(value ?? '') &&
    !/^(A|An|The|To) /.test(value) &&
    isCapitalised(name) &&
    namesFormField(name)
  );
}

const cellsBelow = (rows: Row[], column: number): string[] =>
  rows
    .slice(1, SAMPLE_ROWS)
    .map(({ cells }) => cells[column])
    .filter(Boolean);

/** Whether the first row has only words, though some column has none further down: "animal, home" over sentences. */
export function mayBeHeadings(rows: Row[]): boolean {
  const isOverPhrases = (name: string, column: number): boolean => {
    const below = cellsBelow(rows, column);
    return name !== '' && below.length > 1 && !below.some(isWord);
  };
  return rows.length > 0 && isWide(rows[0]) && filled(rows[0]).every(isWord) && rows[0].cells.some(isOverPhrases);
}

/** Whether the first row is written unlike the rows below it, as headings are. */
function standsOut(rows: Row[]): boolean {
  const { cells } = rows[0];
  const names = filled(rows[0]);
  const isOver = (test: (cell: string) => boolean, name: string, column: number): boolean =>
    name !== '' && share(cellsBelow(rows, column), test) > 0.85;
  if (names.some(isNumber)) return false;
  if (names.every(namesNumberedGroup) || names.every(isKnownHeading)) return true;
  if (cells.some((name, column) => isOver(isNumber, name, column))) return true;
  if (share(rows.slice(1, SAMPLE_ROWS), (row) => row.cells.length === cells.length) < 0.5) return false;
  if (share(names, isKnownHeading) > 0.5) return true;
  const isSmallWord = (cell: string): boolean => isWord(cell) && !isCapitalised(cell);
  if (names.every(isCapitalised) && cells.some((name, column) => isOver(isSmallWord, name, column))) return true;
  return mayBeHeadings(rows) && (names.slice(1).some(isKnownHeading) || (rows.length > 8 && !hasFiveLetters(names[0])));
}

/** Whether the row at `index` has a heading such as "Word", and is neither a title nor that word's own row. */
function headsWords(rows: Row[], index: number): boolean {
  const names = filled(rows[index]);
  if (!names.some(namesWords)) return false;
  if (names.length < 2) {
    const below = rows.slice(index + 1, index + 4);
    return (
      isWord(names[0]) && rows[index].cells.length > 1 && below.some(isWide) && !filled(below[0]).some(isKnownHeading)
    );
  }
  if (names.some((name) => isNumber(name) || /^(an?|the|to) |\. \p{Lu}/iu.test(name)) || names[1].includes(','))
    return false;
  const above = rows.slice(0, index).filter((row) => isWide(row) && filled(row).some(isWord) && !isFormField(row));
  return !above.length || (above.length < 5 && names.filter(isKnownHeading).length > 1);
}

/** The index of the row that heads a table, or -1. A row that has one of the `wanted` names does. */
export function findHeadings(rows: Row[], wanted: string[]): number {
  const top = rows.slice(0, Math.min(ROWS_ABOVE_HEADINGS, rows.length - 1));
  const isWanted = (cell: string): boolean => /\p{L}/u.test(cell) && cell !== 'all' && wanted.includes(plainName(cell));
  const asked = top.findIndex((row) => isWide(row) && row.cells.some(isWanted));
  if (asked >= 0) return asked;

  const known = (index: number): number => filled(rows[index]).filter(isKnownHeading).length;
  const [named] = [...top.keys()]
    .filter((index) => headsWords(rows, index))
    .sort((one, other) => known(other) - known(one));
  if (named !== undefined) return named;

  // One row like "Topic, Animal" may be headings, but a run of them is a worksheet's fields.
  const wide = top.filter(isWide);
  const hasFields = wide.length > 1 && isFormField(wide[0]) && (isFormField(wide[1]) || /\d/.test(filled(wide[0])[1]));
  const first = top.findIndex((row) => isWide(row) && !(hasFields && isFormField(row)));
  return first >= 0 && standsOut(rows.slice(first)) ? first : -1;
}
