import { type Column, entriesOf, isCapitalised, type Layout, share, tidy } from './entries.ts';
import { findHeadings, isFormField, mayBeHeadings } from './headings.ts';
import { filled, type Row, wholeRow } from './rows.ts';

const MOST_COLUMNS = 200;

function isSum(row: Row): boolean {
  const [first, ...others] = filled(row);
  return /^(total|sum)s?:?$/i.test(first) && others.length > 0 && others.every((cell) => /^\d/.test(cell));
}

/** How many rows at the top of a table without headings are a worksheet's fields, and what stands above them. */
function countFields(rows: Row[]): number {
  const end = rows.findIndex((row) => !isFormField(row) && filled(row).length > 1);
  const fields = rows.slice(0, Math.max(0, end)).filter(isFormField).length;
  return fields > 1 || (fields && share(rows.slice(end), ({ cells }) => isCapitalised(cells[0])) < 0.5) ? end : 0;
}

/** A column for each of a table's. `headings` is the index of their row, where the file's format tells. */
export function tableLayout(allRows: Row[], wanted: string[], headings?: number): Layout {
  const rows = allRows.filter(({ cells }) => cells.some((cell) => cell.trim()));
  const tidied = rows.map(({ place, cells }) => ({ place, cells: cells.slice(0, MOST_COLUMNS).map(tidy) }));
  const at = headings ?? findHeadings(tidied, wanted);
  const names = tidied[at]?.cells ?? [];
  const headingsText = names.filter(Boolean).join();
  const start = at < 0 ? countFields(tidied) : at + 1;
  const isData = tidied.map(
    (row, index) => index >= start && filled(row).join() !== headingsText && !(index === rows.length - 1 && isSum(row)),
  );
  const body = rows.filter((_, index) => isData[index]);
  const width = tidied.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, index): Column => {
    const texts = body.flatMap(({ place, cells }) => (cells[index]?.trim() ? { place, text: cells[index] } : []));
    return { name: names[index] ?? '', number: index + 1, ...entriesOf(texts, 0) };
  });
  const isDoubtful = at < 0 && mayBeHeadings(tidied);
  return {
    columns: columns.filter(({ entries }) => entries.length),
    passedOver: tidied.filter((_, index) => !isData[index]).map(wholeRow),
    doubtful: isDoubtful ? [{ place: tidied[0].place, text: filled(tidied[0])[0] }] : [],
  };
}
