import { cardsLayout } from './cards-layout.ts';
import { type Column, isCapitalised, isWord, type Layout, share, tidy, wordCount } from './entries.ts';
import { findHeadings, isFormField } from './headings.ts';
import { type Line, linesOf } from './lines.ts';
import { listLayout } from './list-layout.ts';
import { namesGroup, plainName } from './names.ts';
import { type Row, rowsOf, splitOnce } from './rows.ts';
import { tableLayout } from './table-layout.ts';
import { findTitles } from './titles.ts';

const TABLE_RULE = /^(?=.*\|)(?=.*--)[\s|:+-]+$/;

/** Takes Markdown's tables out of `lines`, which keep a blank line for each row. */
function takeTables(lines: Line[]): Layout[] {
  const tables: Layout[] = [];
  for (const [index, { text }] of lines.entries()) {
    if (text.length > 2000 || !TABLE_RULE.test(text) || !lines[index - 1]?.text.includes('|')) continue;
    let end = index + 1;
    while (lines[end]?.text.includes('|')) end++;
    const rows = [lines[index - 1], ...lines.slice(index + 1, end)].map(({ place, text }) => ({
      place,
      cells: text
        .trim()
        .replace(/^\||\|$/g, '')
        .split('|'),
    }));
    const isHeaded = rows[0].cells.some((cell) => cell.trim());
    tables.push(tableLayout(rows, [], isHeaded ? 0 : -1));
    for (const line of lines.slice(index - 1, end)) line.text = '';
  }
  return tables;
}

/** Tells rows whose cells stand in columns from words that merely run on between commas. */
function isTable(rows: Row[], wanted: string[]): boolean {
  const used = rows
    .map((row, index) => ({ ...row, cells: row.cells.map(tidy), second: row.cells[1] ?? '', above: rows[index - 1] }))
    .filter(({ cells }) => cells.some(Boolean));
  const wide = used.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const most = (test: (row: (typeof wide)[number]) => unknown): boolean => share(wide, test) > 0.5;
  if (wide.every(isFormField) && wide.length < used.length) return false;
  const isHeaded = findHeadings(used, wanted) >= 0 && (wide.length > 1 || used[0] === wide[0]);
  if (isHeaded && wide.length >= used.length / 10) return true;
  if (wide.length < 2 || wide.length < used.length / 3) return false;

  const areNested = most(({ indent = 0, marked }) => marked && indent > 1) && used.some(({ indent }) => !indent);
  const areNumbered = most(({ second, marked }) => marked && /^\s*\d+[.)]/.test(second));
  const isProse = most(({ cells }) => wordCount(cells[0]) > 3 && isCapitalised(cells[0]) && cells.length > 2);
  if (areNested || areNumbered || isProse) return false;
  if (most(({ text = '', cells }) => cells.length === 2 && tidy(splitOnce(text)[0]) === cells[0])) return true;
  if (!most(({ cells }) => share(cells.filter(Boolean), isWord) > 0.5 && isWord(cells[1]))) return true;
  // Rows of words are columns only if they are even, and not a line for each heading or one that wraps.
  const widths = Map.groupBy(wide, ({ cells }) => cells.length);
  const isEven = [...widths.values()].some(({ length }) => length >= 0.9 * wide.length);
  return (
    isEven &&
    !most(({ above, text = '' }) => above?.heading || (text.includes(', ') && /\p{L},\s*$/u.test(text.slice(-9))))
  );
}

/** Joins the columns that have the same heading, or none and the same number. */
function joined(columns: Column[]): Column[] {
  const groups = Map.groupBy(columns, ({ name, number }) => plainName(name) || number);
  return [...groups.values()].map((group) => ({ ...group[0], entries: group.flatMap(({ entries }) => entries) }));
}

export function textLayout(text: string, wanted: string[]): Layout {
  const lines = linesOf(text);
  const tables = takeTables(lines);
  const allRows = rowsOf(lines);
  const titles = findTitles(allRows);
  const rows = allRows.filter((row) => !titles.sure.has(row));
  const cards = cardsLayout(allRows);
  if (cards && !tables.length) return cards;
  const rest = !tables.length && isTable(rows, wanted) ? tableLayout(rows, wanted) : listLayout(rows);

  const headings = allRows
    .filter((row) => row.heading || titles.sure.has(row))
    .map(({ place, text = '', cells }) => ({ place, text: tidy(cells.find((cell) => cell.trim()) ?? text) }));
  // A glossary may give each word a heading.
  const areWords = headings.length > 2 && share(headings, ({ text }) => isWord(text) && !namesGroup(text)) > 0.6;
  const glossary = areWords ? [{ name: 'headings', depth: -1, entries: headings }] : [];
  return {
    columns: [...glossary, ...joined(tables.flatMap(({ columns }) => columns)), ...rest.columns],
    passedOver: [...headings, ...[...tables, rest].flatMap(({ passedOver }) => passedOver)],
    doubtful: [...titles.doubtful, ...rest.doubtful],
  };
}
