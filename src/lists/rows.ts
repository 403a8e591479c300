import Papa from 'papaparse';
import { refusal } from '../refusal.ts';
import { clip, type Entry, share } from './entries.ts';
import type { Line } from './lines.ts';

export interface Row extends Partial<Line> {
  place: string;
  /** None that holds anything, for a blank line. */
  cells: string[];
}

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

export const wholeRow = (row: Row): Entry => ({ place: row.place, text: filled(row).join(', ') });

/** The runs of rows between blank lines and headings. */
export function blocksOf(rows: Row[]): Row[][] {
  const blocks: Row[][] = [[]];
  for (const row of rows) {
    const last = blocks[blocks.length - 1];
    if (row.cells.some((cell) => cell.trim())) last.push(row);
    else if (last.length) blocks.push([]);
  }
  return blocks.filter(({ length }) => length);
}

/** What parts a word from what is said about it: a dash, a colon, an equals sign or an arrow. */
const DASH = /\s[-–]+\s|\s?—\s?|(?<=\S)[-–]\s|:(?!\/\/)|=>?|->|→/u;
/** Or nothing but what follows a first word: a bracket, a part of speech, a number or another script. */
const REMARK =
  /(?<=^\S+)\s+(?=[([/]|(?:n|v|vt|vi|adj|adv|prep|conj|pron)\.|\d+$|[^\P{L}\p{sc=Latin}])|(?<=^\*\*[^*]+\*\*)\s+/u;
const DASH_OR_REMARK = new RegExp(`${DASH.source}|${REMARK.source}`, 'u');
/** Columns lined up with spaces, or numbered items side by side. */
const GAP = / {2,}|(?<=\S) (?=\d+[.)] ?\p{L})/u;

/** A line as its first word or label and the rest, or whole if nothing parts them. */
export function splitOnce(line: string): string[] {
  const text = line.trim();
  const found = DASH_OR_REMARK.exec(clip(text));
  return found?.index ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
}

type Separator = ',' | ';' | '\t' | '|' | 'dash' | 'gap';

/** In the order that settles a tie, as cells may hold the later ones. */
const SEPARATORS: Separator[] = ['\t', '|', ';', 'dash', ',', 'gap'];

/** The one that most lines have. A line counts half for one that an earlier sign may have made part of a cell. */
function separatorOf(lines: Line[]): Separator {
  const texts = lines
    .filter(({ text, heading }) => text.trim() && !heading)
    .slice(0, 2000)
    .map(({ text }) => clip(text.trim()).replace(/"[^"]*"|(?<=\()[^()]*(?=\))/g, 'x'));
  function placeOf(separator: Separator, text: string): number {
    if (separator === 'gap') return /[,;|] {2}| {2}[,;|]/.test(text) ? -1 : text.search(GAP);
    if (separator !== 'dash') return text.indexOf(separator);
    const [head, rest] = splitOnce(text);
    return rest === undefined ? -1 : head.length + 1;
  }
  const places = texts.map(
    (text) => new Map(SEPARATORS.map((sign) => [sign, placeOf(sign, text)] as const).filter(([, at]) => at >= 0)),
  );
  function weightOf(separator: Separator, line: Map<Separator, number>): number {
    const at = line.get(separator);
    if (at === undefined) return 0;
    const isOutranked = [...line].some(([other, place]) => place < at && !(other === ',' && /[;|]/.test(separator)));
    return isOutranked && separator !== '\t' ? 0.5 : 1;
  }
  const scoreOf = (separator: Separator): number => places.reduce((sum, line) => sum + weightOf(separator, line), 0);
  const [best] = SEPARATORS.filter(scoreOf).sort((one, other) => scoreOf(other) - scoreOf(one));
  return !best || (best === 'dash' && share(places, (line) => line.has('dash')) < 1 / 3) ? ',' : best;
}

function csvRows(lines: Line[], delimiter: string): Row[] {
  const text = lines.map((line) => (line.heading ? '' : line.text.replace(/^ +| +$/g, ''))).join('\n');
  const parsed = Papa.parse<string[]>(text.replaceAll(`${delimiter} "`, `${delimiter}"`), { delimiter, newline: '\n' });
  // Quotes that stand in the middle of a cell are someone's prose.
  const isProse = parsed.errors.some(({ code }) => code === 'InvalidQuotes');
  const data = isProse ? text.split('\n').map((line) => line.split(delimiter)) : parsed.data;
  let next = 0;
  const rows = data.map((cells) => {
    const line = lines[next];
    next += cells.join().split('\n').length;
    return { ...line, cells };
  });
  const [error] = isProse ? [] : parsed.errors;
  if (error) throw refusal(`A quote on ${rows[error.row ?? 0].place} is never closed.`);
  return rows;
}

/** Cuts lines into cells by the separator that they use most. A heading has no cells. */
export function rowsOf(lines: Line[]): Row[] {
  const separator = separatorOf(lines);
  if (separator !== 'dash' && separator !== 'gap') return csvRows(lines, separator);
  const split = separator === 'dash' ? splitOnce : (text: string) => text.trim().split(GAP);
  return lines.map((line) => ({ ...line, cells: line.heading ? [] : split(line.text) }));
}
