import { Bonus, Symbols } from '../rules/word-format.ts';
import { bitsOf } from './cores.ts';
import { chooseTables, packTokens, tokenise } from './tokens.ts';

/** The symbols that turn one core into the next. */
function step(from: string, to: string): string {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return String.fromCharCode(shared) + to.slice(shared);
}

/** The tables of tokens and the blocks of `word-format.ts`. `masks` has each core's endings. */
export function packBonus(masks: Map<string, number>): { bytes: number[]; blockCount: number } {
  const cores = [...masks.keys()].sort();
  const endings = cores.map((core) =>
    String.fromCharCode(...bitsOf(masks.get(core) ?? 0).map((bit) => Symbols.FirstEnding + bit)),
  );
  const steps = cores.map((core, at) => step(cores[at - 1] ?? '', core) + endings[at]);
  const tables = chooseTables(steps.join(''));

  const blocks: number[][] = [];
  for (let first = 0; first < cores.length || !blocks.length; ) {
    const head = [...new TextEncoder().encode(cores[first]), 0];
    const blockUpTo = (end: number): number[] => [
      ...head,
      ...tokenise((endings[first] ?? '') + steps.slice(first + 1, end).join(''), tables).map(({ token }) => token),
    ];
    // A binary search for the most cores that fit.
    let end = first + 1;
    for (let more = Bonus.BlockBytes / 2; more; more >>= 1)
      if (end + more <= cores.length && blockUpTo(end + more).length <= Bonus.BlockBytes) end += more;
    const block = blockUpTo(end);
    blocks.push(block.concat(Array(Bonus.BlockBytes - block.length).fill(0)));
    first = end;
  }
  return { bytes: packTokens(tables).concat(blocks.flat()), blockCount: blocks.length };
}
