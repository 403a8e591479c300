import { assetOf, fromSevenBits } from '../../src/asset.ts';
import { Pack } from '../../src/games/wordle/rules/pack-format.ts';
import { openWordList } from '../../src/games/wordle/rules/word-list.ts';
import { bitsToBytes, huffmanCode, tally, toBits } from '../../src/huffman.ts';
import { copyPack, type Job, ROOM_BYTES, rebuildPack } from '../inbox/rebuild.ts';
import { Context, openSymbols, Tree } from '../inbox/symbols.ts';

export interface Squeezed {
  size: number;
  /** It is for `rebuildPack`, and not for `copyPack`. */
  isTrie: boolean;
  bits: Uint8Array;
}

const ignore = (): void => {};

const run = (isTrie: boolean, job: Pick<Job, 'size' | 'next' | 'write'>): void =>
  (isTrie ? rebuildPack : copyPack)({ ...job, room: new ArrayBuffer(ROOM_BYTES), onProgress: ignore });

/** What `rebuildPack` asks for, in its order. */
function trieSymbols(pack: Uint8Array): number[] {
  const list = openWordList(assetOf(pack));
  const places = new Map<string, number>();
  const lists: string[] = [];
  const walk = (prefix: string): void => {
    if (prefix.length === 5) places.set(prefix, places.size);
    else if (prefix.length > 1) lists.push(list.next(prefix));
    for (const letter of prefix.length < 5 ? list.next(prefix) : '') walk(prefix + letter);
  };
  for (const first of list.alphabet) walk(first);
  const base = Pack.HeaderAt + fromSevenBits(pack, Pack.HeaderAt - 2, 2);
  return [
    ...pack.subarray(0, base),
    places.size,
    ...Array.from({ length: list.answerCount }, (_, at) => places.get(list.answer(at + 1)) ?? 0),
    ...new TextEncoder().encode(`${lists.join('\0')}\0`),
    ...pack.subarray(base + list.answersAt + 5 * list.answerCount),
  ];
}

function treeBits(codes: [symbol: number, code: string][], symbolBits: number, depth = 0): string {
  if (codes.length === 1) return `1${toBits(codes[0][0] % 2 ** symbolBits, symbolBits)}`;
  const half = (bit: string): string =>
    treeBits(
      codes.filter(([, code]) => code[depth] === bit),
      symbolBits,
      depth + 1,
    );
  return `0${half('0')}${half('1')}`;
}

function encode(pack: Uint8Array, isTrie: boolean): Squeezed {
  const symbols = isTrie ? trieSymbols(pack) : pack;
  const contexts: number[] = [];
  const byContext = new Map<number, number[]>();
  const note = (context: number): number => {
    const symbol = symbols[contexts.push(context) - 1] ?? 0;
    if (!byContext.has(context)) byContext.set(context, []);
    byContext.get(context)?.push(symbol);
    return symbol;
  };
  // The board's own code tells each symbol's context.
  run(isTrie, { size: pack.length, next: note, write: ignore });
  const known = new Map<number, Map<number, string>>();
  const bits = contexts.map((context, at) => {
    if (context < 0) return toBits(symbols[at], -context);
    const isFirst = !known.has(context);
    const codes = known.get(context) ?? huffmanCode(tally(byContext.get(context) ?? []), Tree.Depth).codes;
    known.set(context, codes);
    const tree = isFirst ? treeBits([...codes], context < Context.Thirds ? 7 : 5) : '';
    return tree + (codes.size > 1 ? codes.get(symbols[at]) : '');
  });
  const bytes = `${bits.join('')}0000000`.match(/.{8}/g) ?? [];
  const lowestFirst = bytes.map((byte) => [...byte].reverse().join('')).join('');
  return { size: pack.length, isTrie, bits: Uint8Array.from(bitsToBytes(lowestFirst)) };
}

export function unsqueeze({ size, isTrie, bits }: Squeezed): Uint8Array {
  const pieces: number[][] = [];
  let at = 0;
  run(isTrie, { size, next: openSymbols(() => bits[at++]), write: (piece) => pieces.push([...piece]) });
  return Uint8Array.from(pieces.flat());
}

export const squeezeBytes = (bytes: Uint8Array): Squeezed => encode(bytes, false);

/** Squeezes a Wordle pack for the inbox. */
export function squeeze(pack: Uint8Array): Squeezed {
  try {
    const trie = encode(pack, true);
    if (unsqueeze(trie).join() === pack.join()) return trie;
  } catch (error) {
    // It passes one of the board's limits.
    if (!(error instanceof RangeError)) throw error;
  }
  return encode(pack, false);
}
