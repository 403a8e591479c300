import { refusal } from '../refusal.ts';
import { type Column, entriesOf, type Layout, tidy } from './entries.ts';
import { isKnownHeading, namesExplanation, namesNumberedGroup, namesWords, plainName } from './names.ts';
import { tableLayout } from './table-layout.ts';

const DEEPEST = 20;
const MOST_COLUMNS = 1000;
/** An object with more keys than this is no record, even if "word" is one of them. */
const MOST_FIELDS = 20;

interface Value {
  /** Such as "item 2, words, item 1". */
  place: string;
  value: unknown;
}

const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null;

const within = (place: string, step: string): string => (place ? `${place} > ${step}` : step);

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw refusal(`This starts like JSON, but is not: ${(error as Error).message.replace(/\p{C}/gu, ' ')}`);
  }
}

/** Whether objects repeat their keys, as records do and as words with their meanings do not. */
function areRecords(objects: object[]): boolean {
  const keys = objects.flatMap(Object.keys);
  return objects.length > 1 && new Set(keys).size <= 0.75 * keys.length;
}

/** Arrays of equal length are the rows of a table. */
function isTable(value: unknown): value is unknown[][] {
  if (!Array.isArray(value) || value.length < 2) return false;
  return value.every((row) => Array.isArray(row) && row.length === value[0].length && !row.some(isContainer));
}

/** A column for each field of the records, and one each for the keys and the values of other objects. */
export function jsonLayout(text: string, wanted: string[]): Layout {
  const root = /^\s*\{.*\}\s*\n\s*\{/.test(text.slice(0, 10_000)) ? text.trim().split(/\n+/).map(parse) : parse(text);
  if (isTable(root)) {
    const cellsOf = (row: unknown[]): string[] => row.map((cell) => `${cell ?? ''}`);
    return tableLayout(
      root.map((row, index) => ({ place: `item ${index + 1}`, cells: cellsOf(row) })),
      wanted,
    );
  }
  const columns: Column[] = [];

  function addColumn(column: Column): void {
    if (columns.length > MOST_COLUMNS) throw refusal(`This JSON has more than ${MOST_COLUMNS} different fields.`);
    const namesakes = columns.filter(({ name }) => name.replace(/ \d+$/, '') === column.name).length;
    if (column.entries.length)
      columns.push(namesakes ? { ...column, name: `${column.name} ${namesakes + 1}` } : column);
  }

  function gather(values: Value[], name: string, depth: number, explains: boolean, nesting: number): void {
    if (nesting > DEEPEST) throw refusal(`This JSON is nested more than ${DEEPEST} deep.`);
    if (values.some(({ value }) => Array.isArray(value))) {
      const items = values.flatMap(({ place, value }) =>
        Array.isArray(value)
          ? value.map((item, index) => ({ place: within(place, `item ${index + 1}`), value: item }))
          : [{ place, value }],
      );
      gather(items, name, depth + 1, explains, nesting + 1);
      return;
    }
    const texts = values.flatMap(({ place, value }) => (typeof value === 'string' ? [{ place, text: value }] : []));
    addColumn({ name, explains, ...entriesOf(texts, depth) });

    const objects = values.filter(({ value }) => isContainer(value)) as { place: string; value: object }[];
    const recur = areRecords(objects.map(({ value }) => value));
    const members = objects.flatMap(({ place, value }) => {
      const pairs = Object.entries(value);
      const isSmall = pairs.length <= MOST_FIELDS;
      const holdsLists = pairs.some(([, inner]) => isContainer(inner));
      const isLoneItem =
        nesting > 0 && objects.length === 1 && pairs.length < 4 && pairs.some(([key]) => isKnownHeading(key));
      const isRecord =
        recur || isLoneItem || (isSmall && pairs.some(([key, inner]) => namesWords(key) && !isContainer(inner)));
      const isWrapper = objects.length === 1 && pairs.filter(([, inner]) => isContainer(inner)).length === 1;
      return pairs.map(([key, inner]) => {
        const isNamed = isSmall && holdsLists && (isWrapper || isKnownHeading(key) || !isContainer(inner));
        const isField = wanted.includes(plainName(key)) || (!namesNumberedGroup(key) && (isRecord || isNamed));
        return { place: within(place, key.slice(0, 40)), value: inner, key, field: isField ? key : undefined };
      });
    });
    for (const [field, group] of Map.groupBy(members, (member) => member.field)) {
      if (field !== undefined) {
        gather(group, field, depth, explains || namesExplanation(field), nesting + 1);
        continue;
      }
      const keys = group.map(({ place, key }) => ({ place, text: tidy(key) }));
      addColumn({ name: 'keys', depth: depth + 1, explains, entries: keys });
      const areGroups = group.some(({ value }) => Array.isArray(value));
      gather(group, areGroups && namesWords(name) ? name : 'values', depth + 1, explains, nesting + 1);
    }
  }

  gather([{ place: '', value: root }], 'items', 0, false, 0);
  return { columns, passedOver: [], doubtful: [] };
}
