/** A piece of a user's list that may be a word. */
export interface Entry {
  /** Such as "line 3". */
  place: string;
  text: string;
}

/** Entries that belong together: a table's column, a field of JSON records, or the items of a plain list. */
export interface Column {
  /** Its heading or field name, or else what it is, such as "keys". Empty for a column that has only a number. */
  name: string;
  /** Its place in a table, from 1. */
  number?: number;
  /** Greater for entries that stand in groups under another column's, as words do under the names of their weeks. */
  depth: number;
  /** It lies inside something, such as synonyms, that explains a word. */
  explains?: boolean;
  entries: Entry[];
}

/** The name of the column that a file's loose words form. */
export const PLAIN_LIST = 'plain lines';

/** What a file holds, before any of it is chosen. */
export interface Layout {
  columns: Column[];
  /** Titles, headings and notes. */
  passedOver: Entry[];
  /** Entries that are kept as words, though they may be titles. */
  doubtful: Entry[];
}

/** Patterns and normalising may take the square of a text's length, so they see only this much of an entry. */
const LONGEST_ENTRY = 300;

export const isLong = (text: string): boolean => text.length > LONGEST_ENTRY;

export const clip = (text: string): string => text.slice(0, LONGEST_ENTRY);

/** A bullet, a tick box, or a number or letter that counts an item. */
export const MARKER =
  /^(?:[-*+–—]\s+(?:\[[ x]\]\s*)?|[•◦▪■●○‣·☐□✓✔→➢\uf0b7\uf0a7]\s*|-(?=\p{L}{2})|\(?\d+[.)]\s*(?!\d)|#\d+\s+|\(?[a-z]\)\s+|[a-z]\.\s+(?=\p{L}+$))/iu;

/** Without the marker, emphasis, quotes, remark or full stop that people put round a word. */
export function tidy(cell: string): string {
  const text = cell.trim();
  if (isLong(text) || /^\p{L}*$/u.test(text)) return text;
  return text
    .replace(MARKER, '')
    .replace(/^\[([^\]]+)\]\(.*\)$/, '$1')
    .replace(/(?<=\S)\s+(\([^()]*\)|\[[^[\]]*\])$|(?<=\p{L})\((n|v|adj|adv)\.?\)$/u, '')
    .replace(/^[*_`"'“‘„«]{1,4}(.*?)[*_`"'”’“»]{1,4}[.,;]?$/, '$1')
    .replace(/^([\p{L}\p{M}]{2,})(\*+|[.,;])$/u, '$1')
    .trim();
}

/** One word of a language written in Latin letters, whether or not a game can use it. */
export const isWord = (text: string): boolean => /^\p{sc=Latin}[\p{sc=Latin}\p{M}'’-]*$/u.test(text);

export const hasFiveLetters = (text: string): boolean => /^(\p{sc=Latin}\p{M}*){5}$/u.test(text);

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

export const wordCount = (text: string): number => clip(text).split(/\s+/).length;

/** The part of `items`, from 0 to 1, that pass the test. */
export const share = <Item>(items: Item[], test: (item: Item) => unknown): number =>
  items.length && items.filter(test).length / items.length;

export const textsOf = ({ entries }: Column): string[] => entries.map(({ text }) => text);

/** The items of a text such as "tiger, zebra and koala". */
export const itemsOf = (text: string): string[] =>
  text
    .split(/[,;·•|\t](?![^()]{0,100}\))|\s\/\s/)
    .map((item, index) => tidy(index ? item.replace(/^\s*(and|or|&)\s+(?=\S)/, '') : item))
    .filter(Boolean);

/** Several words between commas, with perhaps a few phrases among them. */
export function isRunOfWords(text: string): boolean {
  const items = itemsOf(text);
  return items.length > 1 && share(items, isWord) > 0.5 && items.every((item) => wordCount(item) < 8);
}

/** A column's cells as entries. Cells that hold several words each are read word by word, one level deeper. */
export function entriesOf(cells: Entry[], depth: number): Pick<Column, 'depth' | 'entries'> {
  const areRuns = share(cells, ({ text }) => isRunOfWords(text)) >= 0.5;
  const entries = cells.flatMap(({ place, text }) =>
    (areRuns ? itemsOf(text) : [tidy(text)]).map((item) => ({ place, text: item })),
  );
  return { depth: depth + +areRuns, entries: entries.filter(({ text }) => text) };
}
