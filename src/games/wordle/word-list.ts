import { type Asset, fromSevenBits, readBytes, readText } from '../../asset.ts';
import { refusal } from '../../refusal.ts';
import { PACK_MAGIC, Pack, type PackHeader } from './pack-format.ts';
import { Size } from './rules.ts';

export interface WordList extends PackHeader {
  /** The letters that can follow a prefix in an accepted word. The first is the best place for the cursor. */
  next(prefix: string): string;
  accepts(word: string): boolean;
  /** Numbers start at 1. */
  answer(number: number): string;
  /** Fills `into` with answers, five bytes each, starting from an index. */
  readAnswers(index: number, into: Uint8Array): void;
}

/** Reads a pack, holding one node and one line of it at a time. */
export function openWordList(pack: Asset): WordList {
  if (readText(pack, 0, PACK_MAGIC.length) !== PACK_MAGIC) throw refusal('This pack is for a newer Hivecade.');
  const headerLength = fromSevenBits(readBytes(pack, PACK_MAGIC.length, 2), 0, 2);
  const header: PackHeader = JSON.parse(readText(pack, Pack.HeaderAt, headerLength));
  const { alphabet, firsts, seconds } = header;
  const base = Pack.HeaderAt + headerLength;
  let table: Uint8Array | undefined;
  const node = new Uint8Array(Pack.NodeBytes);
  const decoder = new TextDecoder();
  let nodePrefix = '';
  let nodeAt = 0;
  let thirds = '';
  let linePrefix = '';
  let line: string[] = [];

  function next(prefix: string): string {
    const { length } = prefix;
    if (!length) return firsts;
    const first = alphabet.indexOf(prefix[0]);
    if (length === 1 || first < 0) return seconds[first] || '';
    const pair = prefix[0] + prefix[1];
    if (pair !== nodePrefix) {
      if (seconds[first].indexOf(prefix[1]) < 0) return '';
      table = table || readBytes(pack, base, 3 * alphabet.length * alphabet.length);
      nodeAt = base + fromSevenBits(table, 3 * (first * alphabet.length + alphabet.indexOf(prefix[1])), 3);
      pack.read(nodeAt, node);
      thirds = decoder.decode(new Uint8Array(node.buffer, 1, node[0]));
      nodePrefix = pair;
    }
    if (length === 2) return thirds;
    if (pair + prefix[2] !== linePrefix) {
      const third = thirds.indexOf(prefix[2]);
      if (third < 0) return '';
      const at = 1 + node[0] + 2 * third;
      const start = (node[at] << 7) | node[at + 1];
      line = decoder.decode(readBytes(pack, nodeAt + start, ((node[at + 2] << 7) | node[at + 3]) - start)).split(',');
      linePrefix = pair + prefix[2];
    }
    if (length === 3) return line[0];
    const fourth = length === 4 ? line[0].indexOf(prefix[3]) : -1;
    return fourth < 0 ? '' : line[fourth + 1];
  }

  const answerAt = (index: number): number => base + header.answersAt + index * Size.Word;
  return Object.assign(header, {
    next,
    accepts: (word: string): boolean => word.length === Size.Word && next(word.slice(0, 4)).indexOf(word[4]) >= 0,
    answer: (number: number): string => readText(pack, answerAt(number - 1), Size.Word),
    readAnswers: (index: number, into: Uint8Array): void => pack.read(answerAt(index), into),
  });
}
