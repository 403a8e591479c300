import { refusal } from '../refusal.ts';
import { type Column, hasFiveLetters, isWord, PLAIN_LIST, share, textsOf, wordCount } from './entries.ts';
import {
  namesDetail,
  namesExplanation,
  namesGroup,
  namesLanguage,
  namesStep,
  namesTerms,
  namesWords,
  plainName,
} from './names.ts';
import { quoted } from './report.ts';

/** A reading that the user may ask for. */
export interface Choice {
  /** What to give as `column`. */
  column: string;
  /** Such as `"Animal" (tiger, zebra)`. */
  label: string;
}

const EVERY_COLUMN = 'all';
const WHICH = 'Which column holds your words';
const MOST_CHOICES = 8;
/** Up to this many groups, with more than a few words each, are a list's topics. More are words with synonyms. */
const MOST_TOPICS = 12;

/** As in "der Hund", which a vocabulary gives for "Hund". */
export const ARTICLE = /^(?:(?:der|die|das|el|la|los|las|le|les|un|une|il|lo|gli|o|en|ett|to) +|l['’])(?=\S+$)/i;

export const nameOf = ({ name, number }: Column): string => (name ? quoted(name) : `${number}`);

const wordShare = (column: Column): number =>
  share(textsOf(column), (text) => isWord(text) || (!/^to /i.test(text) && isWord(text.replace(ARTICLE, ''))));

const fiveShare = (column: Column): number => share(textsOf(column), hasFiveLetters);

/** Parts of speech, levels and the like: a few values, over and over. */
function isRepetitive(column: Column): boolean {
  const texts = textsOf(column);
  const distinct = new Set(texts).size;
  return (
    (distinct <= texts.length / 2 && distinct < 40) ||
    share(texts, (text) => /^(noun|verb|adj(ective)?|adv(erb)?|.)$/i.test(text)) > 0.7
  );
}

const isPlainList = ({ name, number }: Column): boolean => name === PLAIN_LIST && !number;

function isAside(column: Column): boolean {
  const { name, explains = false } = column;
  return explains || namesExplanation(name) || (namesDetail(name) && !namesTerms(name));
}

/** Mostly words, or names such as "Alder" and "Black alder". Meanings are longer, or start with "a" or "to". */
export const holdsWords = (column: Column): boolean =>
  wordShare(column) >= 0.5 ||
  (wordShare(column) >= 0.1 &&
    share(textsOf(column), (text) => wordCount(text) < 4 && !/^(an?|the|to) /i.test(text)) > 0.9);

export function choicesAmong(columns: Column[]): Choice[] {
  const choices = columns.slice(0, MOST_CHOICES).map((column) => {
    const examples = textsOf(column)
      .slice(0, 2)
      .map((text) => quoted(text).slice(1, -1));
    return {
      column: plainName(column.name) ? column.name : `${column.number}`,
      label: `${nameOf(column)} (${examples.join(', ')})`,
    };
  });
  return choices.length > 1 ? [...choices, { column: EVERY_COLUMN, label: `${EVERY_COLUMN} of them` }] : choices;
}

function question(start: string, columns: Column[]): Error {
  const choices = choicesAmong(columns);
  return Object.assign(refusal(`${start}: ${choices.map(({ label }) => label).join(', ')}?`), { choices });
}

/** The readings that a refusal offers, if it is a question. */
export const choicesOf = (error: unknown): Choice[] => (error as { choices?: Choice[] } | undefined)?.choices ?? [];

/** Where one column's entries stand in groups under another's, keeps whichever is plainly the words. */
function settleGroups(columns: Column[]): Column[] {
  const deepest = columns.reduce((one, other) => (other.depth > one.depth ? other : one));
  const outer = columns.filter(({ depth }) => depth < deepest.depth);
  const groupSize = ({ entries }: Column): number => deepest.entries.length / entries.length;
  const areTopics = (column: Column): boolean =>
    share(textsOf(column), namesGroup) >= 0.5 || (column.entries.length <= MOST_TOPICS && groupSize(column) > 4);
  const headwords = outer.filter((column) => !areTopics(column));
  const areExplained = headwords.some((column) => column.entries.length > MOST_TOPICS && groupSize(column) <= 4);
  return areExplained ? headwords : columns.filter((column) => !outer.includes(column) || headwords.includes(column));
}

/** Columns that are parts of one list: "Week 1" beside "Week 2", or a sheet of words without headings. */
function isGrid(columns: Column[]): boolean {
  if (columns.some(({ number, depth }) => !number || depth !== columns[0].depth)) return false;
  if (columns.some(({ name }) => name)) return columns.every(({ name }) => /\d/.test(name) || namesStep(name));
  const [first] = columns;
  return columns.length > 2 || (first.number === 1 && columns.every((column) => fiveShare(column) > 0.75));
}

/** Columns headed "Word": one, or the parts of one list, such as "Word 1" and "Word 2". */
function headedReading(headed: Column[]): Column[] {
  const names = new Set(headed.map(({ name }) => plainName(name).replace(/ \d+|s\b/g, '')));
  const areKeysOfGroups = headed.every(({ name, number }) => !number && /words/i.test(name));
  if (names.size > 1 && !areKeysOfGroups) throw question(WHICH, headed);
  return headed;
}

/** Where no column seems meant for the words: the only one with any, unless its heading says otherwise. */
function lastResort(columns: Column[]): Column[] {
  const some = columns.filter((column) => wordShare(column) > 0);
  const [first = columns[0]] = some;
  const isOtherwise = some.length > 1 || namesExplanation(first.name) || columns.some(({ name }) => namesWords(name));
  if (some.length && columns.length > 1 && isAside(first) && isOtherwise) throw question(WHICH, some);
  return [first];
}

/** Among several columns of words, the one that its content sets apart. */
function plainlyBest(columns: Column[]): Column | undefined {
  const [first, ...others] = columns;
  const areMeanings = others.every((column) => wordShare(column) < 0.7 && column.depth === first.depth);
  if (wordShare(first) > 0.9 && areMeanings && !columns.every(({ name }) => namesLanguage(name))) return first;
  // A list made for Wordle shows by its lengths, if it is too long for that to be chance.
  const [five, another] = columns.filter((column) => fiveShare(column) >= 0.5);
  if (!five || another) return undefined;
  return five === first || (five.entries.length > 3 && fiveShare(five) >= 0.8) ? five : undefined;
}

function plainReading(columns: Column[]): Column[] {
  const headed = columns.filter((column) => namesWords(column.name) && !column.explains && wordShare(column) > 0);
  const candidates = columns.filter((column) => holdsWords(column) && !isAside(column));
  const isTitleOverGrid = columns.filter(({ name }) => name).length === 1 && candidates.length > 3;
  // A document may have tables in some sections and plain words in others.
  const beside = columns.filter(
    (column) => isPlainList(column) && column.entries.length > 4 && wordShare(column) > 0.8,
  );
  if (headed.length) return isTitleOverGrid ? candidates : [...headedReading(headed), ...beside];
  if (!candidates.length) return lastResort(columns);

  const varied = candidates.filter((column) => !isRepetitive(column));
  const terms = varied.filter(({ name }) => namesTerms(name));
  if (terms.length === 1) return terms;
  let left = settleGroups(varied.length ? varied : candidates);
  const namesRow = left.length > 2 ? namesGroup : namesStep;
  const startsWithTopics = left.length > 1 && !left[0].name && share(textsOf(left[0]), namesRow) > 0.7;
  if (startsWithTopics) left = left.slice(1);
  if (left.length === 1 || isGrid(left)) return left;
  const best = plainlyBest(left);
  if (!best) throw question(WHICH, left);
  return [best];
}

/** `wanted` are plain names or numbers of columns. Without any, it takes the one plain reading, or asks. */
export function chooseColumns(columns: Column[], wanted: string[]): Column[] {
  if (!columns.length) return [];
  if (!wanted.length) return plainReading(columns);
  const chosen = wanted.flatMap((choice) => {
    const named = columns.filter(({ name }) => plainName(name) === choice);
    const numbered = columns
      .filter(({ number }, index) => `${number ?? index + 1}` === choice)
      .sort((one, other) => +!!one.name - +!!other.name);
    const every = choice === EVERY_COLUMN ? columns.filter((column) => holdsWords(column) && !isAside(column)) : [];
    const found = [named, numbered.slice(0, 1), every].find(({ length }) => length);
    if (!found) throw question(`There is no column ${quoted(choice)}. Did you mean`, columns);
    return found;
  });
  return [...new Set(chosen)];
}
