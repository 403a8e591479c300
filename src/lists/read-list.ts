import { refusal } from '../refusal.ts';
import { ARTICLE, type Choice, choicesAmong, chooseColumns, holdsWords, nameOf } from './choose.ts';
import { type Column, clip, type Entry, type Layout, share } from './entries.ts';
import { jsonLayout } from './json-layout.ts';
import { plainName } from './names.ts';
import { describe, listed } from './report.ts';
import { textLayout } from './text-layout.ts';

export { type Choice, choicesOf } from './choose.ts';

export const MAX_LIST_BYTES = 4 * 1024 * 1024;
/** Far above any real list, and checked first: an entry that is left out costs memory too. */
const MAX_CELLS = 500_000;

/** Which words a game can use. */
export interface WordRule {
  /** Such as "five-letter words". */
  wanted: string;
  /** As the game writes a word. Entries that it spells alike are the same word. */
  spell(text: string): string;
  /** Why a spelt word is left out, such as "not five letters". */
  faultOf(word: string): string | undefined;
}

export interface ReadList {
  /** Each once, in the file's order. */
  words: string[];
  /** What was read and what was left out, as sentences for the user. */
  report: string[];
  /** Other readings, if words were passed over in columns that were not read. */
  choices: Choice[];
}

function layoutOf(file: string, wanted: string[]): Layout {
  const text = file.replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '').replace(/\r\n?|[\v\f\u2028]/g, '\n');
  if (text.split(/[\n,;\t|]/, MAX_CELLS + 1).length > MAX_CELLS)
    throw refusal(`A list has at most ${MAX_CELLS} lines or cells; this has more.`);
  // JSON may come under a comment, or in the fence that a chat puts round it.
  const bare = text.trim().replace(/^(\/\/.*\n){1,20}|^```\w*\n|\n```$/g, '');
  if (/^\s*(\{|\[\s*(["[{\]]|[\d.]+\s*,))/.test(bare)) return jsonLayout(bare, wanted);
  // An array as someone types it, without JSON's quotes.
  return textLayout(text.replace(/^\s*\[([^[\],]*,[^[\]]*)\]\s*$/, '$1'), wanted);
}

function withoutArticles({ entries }: Column): Entry[] {
  if (share(entries, ({ text }) => ARTICLE.test(text)) < 0.25) return entries;
  return entries.map(({ place, text }) => ({ place, text: text.replace(ARTICLE, '') }));
}

const columnNames = (columns: Column[]): string =>
  `${columns.length > 1 ? 'columns' : 'column'} ${columns.slice(0, 10).map(nameOf).join(', ')}${columns.length > 10 ? ' and others' : ''}`;

/**
 * Takes the words that a game can use from a list as people write them: plain, numbered or bulleted lines, a table or
 * JSON. Which entries are read does not depend on the game. `column` names or numbers the columns to read, between
 * commas; without it, a file with two plausible readings is refused with a question.
 */
export function readList(text: string, rule: WordRule, column = ''): ReadList {
  const wanted = column.split(',').map(plainName).filter(Boolean);
  const layout = layoutOf(text, wanted);
  const columns = layout.columns.filter(({ entries }) => entries.length);
  const isOneName = columns.some(({ name }) => name && plainName(name) === plainName(column));
  const chosen = chooseColumns(columns, isOneName ? [plainName(column)] : wanted);
  const entries = chosen.flatMap(withoutArticles);

  const words = new Set<string>();
  const faults = entries.map((entry) => {
    const word = rule.spell(clip(entry.text));
    const fault = /\s/.test(entry.text)
      ? 'more than one word'
      : (rule.faultOf(word) ?? (words.has(word) ? 'repeated' : ''));
    if (!fault) words.add(word);
    return fault;
  });
  const where = columns.length > 1 ? ` in ${columnNames(chosen)}` : '';
  const unread = columns.filter((other) => !chosen.includes(other));
  const choices = unread.some(holdsWords) ? choicesAmong([...chosen, ...unread.filter(holdsWords)]) : [];
  if (!words.size) {
    const example = entries.length ? ` The first entry is ${describe(entries[0])}: ${faults[0]}.` : '';
    throw Object.assign(refusal(`This list has no ${rule.wanted}${where}.${example}`), { choices });
  }

  const span = entries.length > 1 ? `, from ${describe(entries[0])} to ${describe(entries[entries.length - 1])}` : '';
  const read = new Set(entries);
  const passedOver = layout.passedOver.filter((entry) => entry.text && !read.has(entry));
  const doubtful = layout.doubtful.filter((entry) => words.has(rule.spell(entry.text)));
  const report = [
    `Read ${entries.length} ${entries.length === 1 ? 'entry' : 'entries'}${where}${span}, and took ${words.size}.`,
  ];
  if (unread.length) report.push(`Did not read ${columnNames(unread)}.`);
  if (passedOver.length) report.push(`Passed over as titles, headings or notes: ${listed(passedOver)}.`);
  if (doubtful.length)
    report.push(`Took as a word what may be a title: ${listed(doubtful)}. If it is, start its line with #.`);
  for (const [fault, group] of Map.groupBy(entries, (_, index) => faults[index]))
    if (fault) report.push(`Left out, ${fault}: ${listed(group)}.`);
  return { words: [...words], report, choices };
}
