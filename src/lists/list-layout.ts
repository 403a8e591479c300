import {
  type Column,
  type Entry,
  hasFiveLetters,
  isCapitalised,
  isRunOfWords,
  isWord,
  itemsOf,
  type Layout,
  PLAIN_LIST,
  share,
  tidy,
  wordCount,
} from './entries.ts';
import { isFormField } from './headings.ts';
import { namesFormField, namesGroup, namesNumberedGroup, namesWords } from './names.ts';
import { blocksOf, type Row, splitOnce, wholeRow } from './rows.ts';

const SMALL_WORD = /(^| )(a|an|the|to|of|is|are|for|with|that|these|your?|please)( |$)/i;

/** A sentence or a title, which may have commas too. */
function isProse(items: string[]): boolean {
  const phrases = share(items, (item) => wordCount(item) > 1);
  const isSentence = items.some((item) => wordCount(item) > 3) || /[.!?]$/.test(items.at(-1) ?? '');
  if (items.length === 1) return wordCount(items[0]) > 2 && /[.!?]$/.test(items[0]);
  if (wordCount(items[0]) > 1 && isCapitalised(items[0]) && (phrases >= 0.5 || wordCount(items[0]) > 3)) return true;
  return isSentence && phrases >= 0.4 && (isCapitalised(items[0]) || items.length > 2);
}

/** The items that a row lists, or nothing if it is a title or a note. */
function itemsIn(row: Row): string[] | undefined {
  const { text = '' } = row;
  const cells = row.cells.length === 2 && splitOnce(text)[0] === row.cells[0] ? [text] : row.cells;
  const [first, ...others] = cells.filter((cell) => cell.trim());
  const [head, rest] = splitOnce(first);
  const label = tidy(head);
  const after = [rest ?? '', ...others].join(', ');
  if (rest !== undefined) {
    const isLabel = namesNumberedGroup(first) || namesGroup(label) || wordCount(label) > 1;
    const isListed = isRunOfWords(after) || (namesWords(label) && isWord(after.trim()));
    if (isListed && (isLabel || itemsOf(after).length > 3) && !/^[([]/.test(rest)) return itemsOf(after);
    if (namesNumberedGroup(label) && !isCapitalised(rest.trim()) && wordCount(rest) > 2) return [tidy(after)];
    if (namesNumberedGroup(first) || namesFormField(label) || wordCount(label) > 1) return undefined;
    if (!/^[([/]/.test(rest)) return [label];
  }
  const items = [first, ...others].map(tidy).flatMap((cell) => (isRunOfWords(cell) ? itemsOf(cell) : cell));
  if (namesNumberedGroup(label) && wordCount(label) > 1)
    return items.length > 2 && share(items, isWord) > 0.5 ? items.slice(1) : undefined;
  return isProse(items) ? undefined : items;
}

/** Where lines hold several words with only spaces between, gives the readings that are plausible. */
function spacedColumns(entries: Entry[]): Column[] | undefined {
  const spaced = entries.filter(({ text }) => /\s/.test(text));
  const wordsIn = ({ place, text }: Entry): Entry[] => text.split(/\s+/).map((word) => ({ place, text: tidy(word) }));
  if (spaced.length < entries.length / 2) return undefined;
  const areSmall = share(entries.slice(1), ({ text }) => isCapitalised(text)) <= 0.5;
  const isTitle = ({ text }: Entry): boolean =>
    entries.length > 1 &&
    isCapitalised(text) &&
    !text.split(/\s+/).every(hasFiveLetters) &&
    (areSmall ? wordCount(text) < 8 : / \p{Ll}/u.test(text));
  const runs = entries.filter((entry) => !isTitle(entry));
  const items = runs.flatMap(wordsIn);
  const all = { name: PLAIN_LIST, depth: 0, entries: [...entries.filter(isTitle), ...items] };
  if (items.every(({ text }) => hasFiveLetters(text))) return [all];
  if (share(items, ({ text }) => isWord(text)) < 0.8 || items.length < (runs.length > 1 ? 2.5 : 2) * runs.length)
    return undefined;
  const repeats = 1 - new Set(items.map(({ text }) => text)).size / items.length;
  const areExplained =
    runs.length > 1 &&
    share(spaced, ({ text }) => SMALL_WORD.test(text)) > 0.5 &&
    (repeats > 0.05 || items.length < 20);
  if (!areExplained) return [all];
  return [
    { name: 'first on each line', depth: 0, entries: runs.map((entry) => wordsIn(entry)[0]) },
    { name: 'rest of each line', depth: 0, entries: runs.flatMap((entry) => wordsIn(entry).slice(1)) },
  ];
}

/** The rows of a paragraph or a run of bullets that are mostly sentences, though one may be a single word. */
function notesAmong(rows: Row[]): Set<Row> {
  const blocks = blocksOf(rows);
  const isSentence = ({ cells }: Row): boolean => /^[\p{Lu}\d]\S* \S/u.test(splitOnce(cells[0])[0]);
  const areNotes = (block: Row[]): boolean =>
    block.length > 2 &&
    block.every(({ indent }) => indent === block[0].indent) &&
    share(block, isSentence) > 0.6 &&
    block.some(({ cells }) => wordCount(splitOnce(cells[0])[0]) > 2);
  const hasWords = blocks.some((block) => block.length > 2 && !areNotes(block));
  return new Set(hasWords ? blocks.filter(areNotes).flat() : []);
}

/** Words one after another, in lines or between commas. Items that are indented under others form a second column. */
export function listLayout(rows: Row[]): Layout {
  const passedOver: Entry[] = [];
  const [outer, inner]: Entry[][] = [[], []];
  const notes = notesAmong(rows);
  let parent: Row | undefined;
  for (const row of rows) {
    if (row.heading) parent = undefined;
    if (!row.cells.some((cell) => cell.trim())) continue;
    const isInner = parent !== undefined && (row.indent ?? 0) > (parent.indent ?? 0) + 1;
    if (!isInner) parent = row.marked ? row : undefined;
    const items = notes.has(row) || (!outer.length && isFormField(row)) ? undefined : itemsIn(row);
    if (!items) passedOver.push(wholeRow(row));
    for (const text of items ?? []) if (text) (isInner ? inner : outer).push({ place: row.place, text });
  }
  const columns = spacedColumns(outer) ?? [{ name: PLAIN_LIST, depth: 0, entries: outer }];
  return { columns: [...columns, { name: 'indented', depth: 1, entries: inner }], passedOver, doubtful: [] };
}
