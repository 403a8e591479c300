import { existsSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { readOwnList } from '../../src/games/wordle/own-list.ts';
import { PACK_MAGIC } from '../../src/games/wordle/pack-format.ts';
import type { WordList } from '../../src/games/wordle/word-list.ts';
import { packSource, writePack } from '../../src/games/wordle/write-pack.ts';
import { LANGUAGE_NAMES, packFile } from '../../src/languages.ts';
import { refusal } from '../../src/refusal.ts';
import { isPackCode, MAX_PACK_BYTES, openPack } from '../build/packs.ts';
import { readUserFile, readUserText } from '../cli/user-file.ts';
import { readDictionary } from '../root.ts';

export interface WordsOptions {
  name?: string;
  accept?: string;
  output?: string;
}

const MAX_LIST_BYTES = 4 * 1024 * 1024;
const MAX_WORDS = 25_000;
/** Far above any real list, and checked first: a line that is left out costs memory too. */
const MAX_LINES = 500_000;
const SHOWN_PER_REASON = 20;

export const readPackFile = (path: string): WordList => readUserFile(path, MAX_PACK_BYTES, openPack);

/** Normalising a run of accents takes the square of its length, so a line that is far too long loses the rest. */
const clipLines = (text: string): string => text.replace(/(\S[^\r\n]{199})[^\r\n]+/g, '$1');

/** Reads a list, and reports what it left out. */
function readList(path: string): string[] {
  const { words, leftOut } = readUserText(path, MAX_LIST_BYTES, (text) => {
    if (text.split(/\r\n?|\n/, MAX_LINES + 1).length > MAX_LINES)
      throw refusal(`A list has at most ${MAX_LINES} lines; this has more.`);
    return readOwnList(clipLines(text));
  });
  const counts = new Map<string, number>();
  for (const { line, text: entry, reason } of leftOut) {
    const kind = reason.replace(/\d+/, 'N');
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    if (count <= SHOWN_PER_REASON)
      console.log(`Left out line ${line}, "${entry.slice(0, 40).replace(/\p{C}/gu, '?')}": ${reason}`);
  }
  for (const [kind, count] of counts)
    if (count > SHOWN_PER_REASON) console.log(`Left out ${count - SHOWN_PER_REASON} more: ${kind}`);
  if (!words.length) throw refusal(`${path} has no five-letter words. Put one word on each line.`);
  if (words.length > MAX_WORDS) throw refusal(`${path} has ${words.length} words; a pack holds at most ${MAX_WORDS}.`);
  return words;
}

const isOurs = (code: string): boolean => Object.hasOwn(LANGUAGE_NAMES, code);

/** A name of its own, so that the pack never takes over the saves of one of our languages. */
function nameFor(path: string, given?: string): string {
  const fromFile = parse(path)
    .name.toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .slice(0, 10);
  const name = given?.trim().toLowerCase() ?? (isPackCode(fromFile) && !isOurs(fromFile) ? fromFile : 'mine');
  if (isOurs(name)) throw refusal(`"${name}" is the name of Hivecade's ${LANGUAGE_NAMES[name]} pack. Choose another.`);
  if (!isPackCode(name)) throw refusal("A pack's name is 2 to 10 letters or digits, starting with a letter.");
  return name;
}

export function makePack(path: string, { name, accept, output }: WordsOptions): void {
  const code = nameFor(path, name);
  const answers = readList(path);
  const extra =
    accept && isOurs(accept)
      ? packSource(accept, readDictionary)
      : { accepted: accept ? readList(accept) : [], notice: '' };
  const pack = writePack({ code, answers, accepted: extra.accepted, notice: extra.notice });
  if (pack.length > MAX_PACK_BYTES)
    throw refusal(`The pack would be ${pack.length} bytes; the most is ${MAX_PACK_BYTES}. Use fewer words.`);
  const target = output ?? packFile(code);
  if (
    existsSync(target) &&
    !readUserFile(target, MAX_PACK_BYTES, (bytes) => bytes.toString('latin1').startsWith(PACK_MAGIC))
  ) {
    throw refusal(`${target} exists and is not a pack, so it is left alone. Name another file with --output.`);
  }
  writeFileSync(target, pack);
  console.log(`Wrote ${target}: ${answers.length} answers.`);
  if (!accept) console.log('Only these words are accepted as guesses. To accept English ones too, add --accept en.');
}
