import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { MAX_PACK_BYTES, openPack } from '../../devices/flash-image/packs.ts';
import { writeWhole } from '../../devices/terminal/write-whole.ts';
import { readOwnList } from '../../src/games/wordle/build/own-list.ts';
import { isOurLanguage, ownPackName, ownPackSource } from '../../src/games/wordle/build/own-pack.ts';
import { packSource, writePack } from '../../src/games/wordle/build/write-pack.ts';
import { PACK_MAGIC } from '../../src/games/wordle/rules/pack-format.ts';
import type { WordList } from '../../src/games/wordle/rules/word-list.ts';
import { packFile } from '../../src/languages.ts';
import { isRefusal, refusal } from '../../src/refusal.ts';
import { readListFile } from '../cli/list-file.ts';
import { aboutFile, readUserFile } from '../cli/user-file.ts';
import { readDictionary } from '../root.ts';

export interface WordsOptions {
  name?: string;
  column?: string;
  accept?: string;
  output?: string;
}

export const readPackFile = (path: string): WordList => readUserFile(path, MAX_PACK_BYTES, openPack);

const answersOf = (words: WordList): string[] =>
  Array.from({ length: words.answerCount }, (_, index) => words.answer(index + 1));

/** The answers of the pack that writing would replace. A damaged pack has none to lose. */
function answersAt(target: string): string[] {
  if (!existsSync(target)) return [];
  const bytes = readUserFile(target, MAX_PACK_BYTES, (content) => content);
  if (!PACK_MAGIC.startsWith(bytes.toString('latin1', 0, PACK_MAGIC.length)))
    throw refusal(`${target} exists and is not a pack, so it is left alone. Name another file with --output.`);
  try {
    return answersOf(openPack(bytes));
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

export function makePack(path: string, { name, column, accept, output }: WordsOptions): void {
  const stem = parse(path).name;
  const code = ownPackName(stem, name);
  const answers = readListFile(path, (text) => readOwnList(text, column));
  const guesses =
    accept && isOurLanguage(accept)
      ? packSource(accept, readDictionary)
      : { accepted: accept ? readListFile(accept, readOwnList, 'Head yours "Word".') : [], notice: '' };
  const pack = writePack(ownPackSource(code, answers, guesses));
  if (pack.length > MAX_PACK_BYTES)
    throw refusal(`The pack would be ${pack.length} bytes; the most is ${MAX_PACK_BYTES}. Use fewer words.`);

  const target = output ?? packFile(code);
  const old = answersAt(target);
  const kept = new Set(answersOf(openPack(pack)));
  const shared = old.filter((word) => kept.has(word)).length;
  // A name that had to be shortened or respelt may have been another file's.
  if (!name && !output && code !== stem && 2 * shared < old.length)
    throw refusal(`${target} holds another list, so it is left alone. Give this one a name with --name.`);
  aboutFile(target, () => writeWhole(target, pack));

  console.log(`Wrote ${target}: ${answers.length} ${answers.length === 1 ? 'answer' : 'answers'}.`);
  if (old.length && (shared < old.length || shared < kept.size))
    console.log(`It replaces a list of ${old.length} under the same name, and has saves of its own.`);
  if (!accept) console.log('Only these words are accepted as guesses. To accept English ones too, add --accept en.');
}
