import Papa from 'papaparse';
import { refusal } from '../refusal.ts';
import { clip, share } from './entries.ts';
import type { Line } from './lines.ts';

export interface Row extends Partial<Line> {
  place: string;
  /** None that holds anything, for a blank line. */
  cells: string[];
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

/** The one that most lines have, counting twice where it comes before all others. */
function separatorOf(lines: Line[]): Separator {
  const texts = lines.filter(({ text, heading }) => text.trim() && !heading).slice(0, 2000);
  const scores = new Map<Separator, number>();
  for (const line of texts) {
    const text = clip(line.text.trim()).replace(/"[^"]*"|(?<=\()[^()]*(?=\))/g, 'x');
    const [head, rest] = splitOnce(text);
    const places: [Separator, number][] = [
      ['\t', text.includes('\t') ? 0 : -1],
      ...(['|', ';', ','] as const).map((sign): [Separator, number] => [sign, text.indexOf(sign)]),
      ['dash', rest === undefined ? -1 : head.length + 1],
      ['gap', /[,;|] {2}| {2}[,;|]/.test(text) ? -1 : text.search(GAP)],
    ];
    const present = places.filter(([, at]) => at >= 0).sort((one, other) => one[1] - other[1]);
    for (const [rank, [separator]] of present.entries())
      scores.set(separator, (scores.get(separator) ?? 0) + (rank ? 1 : 2));
  }
  const best = [...scores].sort((one, other) => other[1] - one[1])[0]?.[0] ?? ',';
  return best === 'dash' && share(texts, ({ text }) => splitOnce(text)[1]) < 1 / 3 ? ',' : best;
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
