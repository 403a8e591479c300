// Rewrites dictionary/meanings/meanings.txt. Run it after the Bee's or the English Wordle's lists change.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { stemsOf } from '../../../src/meanings/endings.ts';
import { readLabels } from '../words/files.ts';
import { type Choice, chooseSense, hasSense } from './choose.ts';

const DICTIONARY = new URL('../../../dictionary/', import.meta.url);

const read = (path: string): string => readFileSync(new URL(path, DICTIONARY), 'utf8');
const wordsIn = (path: string): string[] => read(path).match(/[a-z]+/g) ?? [];
const rowsIn = (path: string): string[][] =>
  read(path)
    .split('\n')
    .filter((line) => /^[a-z(]/.test(line))
    .map((line) => line.split('|'));

const preferred = new Map<string, string[]>();
for (const label of readLabels('meanings/senses.txt')) {
  const [lemma, text] = label.replaceAll('_', ' ').split(':');
  if (!hasSense(lemma, text)) console.warn(`No sense matches ${label}`);
  preferred.set(lemma, [...(preferred.get(lemma) ?? []), text]);
}
const sameAs = new Map([...readLabels('meanings/forms.txt')].map((label) => label.split(':') as [string, string]));

const writtenForms = new Map<string, Choice>();
const writtenSenses = new Map<string, Choice>();
for (const [list, part, text] of rowsIn('meanings/written.txt')) {
  const words = list.split(' ');
  const choice = { headword: words[0].replace(/[()]/g, ''), part, text };
  writtenSenses.set(`${choice.headword} ${part}`, choice);
  for (const word of words) if (!word.startsWith('(')) writtenForms.set(word, choice);
}

const entries = new Map<string, Set<string>>();
const keyOf = ({ headword, part, text }: Choice): string => `${headword}|${part}|${text}`;
const mentions = ({ text }: Choice, word: string): boolean => new RegExp(`\\b${word}s?\\b`).test(text);

/** A written meaning also replaces WordNet's for the forms that its line does not list. */
function ownSense(word: string): Choice | undefined {
  const choice = writtenForms.get(word) ?? chooseSense(word, preferred);
  return choice && (writtenSenses.get(`${choice.headword} ${choice.part}`) ?? choice);
}

/** "In a coy manner" and "fasten with a latch" say less than the meanings of coy and latch, and take more room. */
function choose(word: string): Choice | undefined {
  const choice = ownSense(sameAs.get(word) ?? word);
  if (!choice || writtenForms.has(word)) return choice;
  const isAdverb = choice.part === 'adverb' && word.endsWith('ly');
  const needsAdjective = isAdverb || choice.part === 'adjective';
  for (const [stem] of stemsOf(word).slice(0, -1)) {
    const plain = (isAdverb || stem === choice.headword) && mentions(choice, stem) ? ownSense(stem) : undefined;
    const fits = plain?.headword === stem && (needsAdjective ? plain.part === 'adjective' : plain.part !== 'verb');
    if (fits && !mentions(plain, stem)) return plain;
  }
  return choice;
}

function add(word: string, choice: Choice): void {
  entries.set(keyOf(choice), (entries.get(keyOf(choice)) ?? new Set<string>()).add(word));
}

const needed = [...new Set([...wordsIn('bee/required.txt'), ...wordsIn('wordle/en/answers.txt')])];
const missing: string[] = [];
for (const word of [...needed, ...[...sameAs.keys()].filter((form) => sameAs.get(form))]) {
  const choice = choose(word);
  if (choice) add(word, choice);
  else missing.push(word);
}
for (const [word, choice] of writtenForms) add(word, choice);

// The headwords and regular forms of those senses cost the pack next to nothing, so any that can be played come too.
const playable = readdirSync(new URL('bee/', DICTIONARY))
  .filter((name) => /^(?!allow|block).*\.txt$/.test(name))
  .flatMap((name) => wordsIn(`bee/${name}`));
const headwords = [...entries.keys()].map((key) => key.split('|')[0]);
for (const word of new Set([...headwords, ...playable, ...wordsIn('wordle/en/accepted.txt')])) {
  const choice = choose(word);
  const isRegular = stemsOf(word).some(([stem]) => stem === choice?.headword);
  if (choice && isRegular) entries.get(keyOf(choice))?.add(word);
}

const lines = [...entries].map(([key, words]) => `${key}|${[...words].sort().join(' ')}`).sort();
writeFileSync(new URL('meanings/meanings.txt', DICTIONARY), `${lines.join('\n')}\n`);
console.log(`${lines.length} senses. ${missing.length} of ${needed.length} words have none:\n${missing.join(' ')}`);
