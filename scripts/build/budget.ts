import { Lifetime } from '../../devices/kaluma/chunk-format.ts';
import { refusal } from '../../src/refusal.ts';
import type { LinkedChunk } from './link.ts';

/** Limits on minified code, which takes about one and a half times its size in heap. */
export const BUDGET = {
  /** One function, with those that call each other: the heap may have no larger gap for its text. */
  piece: 6 * 1024,
  /** All that one lazy file needs, beside the shell. */
  lazyFile: 24 * 1024,
  /** The shell, which stays. */
  shell: 40 * 1024,
};

const sizeOf = (chunks: LinkedChunk[]): number => chunks.flatMap(({ pieces }) => pieces).join('').length;

function check(what: string, size: number, limit: number, cure: string): void {
  if (size > limit) throw refusal(`${what} takes ${size} bytes of code, and the heap allows ${limit}. ${cure}`);
}

/** Refuses code that would halt the board, which the mock runtime would run all the same. */
export function checkBudget(chunks: LinkedChunk[]): void {
  const isShell = ({ lifetime }: LinkedChunk): boolean => lifetime === Lifetime.Resident || lifetime === Lifetime.Call;
  check('The shell', sizeOf(chunks.filter(isShell)), BUDGET.shell, 'Move what is seldom used to a .lazy.ts file.');
  for (const { name, pieces } of chunks.filter((chunk) => !isShell(chunk)))
    for (const { length } of pieces) check(`A function of ${name}`, length, BUDGET.piece, 'Split it.');
  for (const file of new Set(chunks.flatMap(({ users }) => [...users]))) {
    const needed = chunks.filter((chunk) => chunk.users.has(file) && !isShell(chunk));
    check(file, sizeOf(needed), BUDGET.lazyFile, 'Move some of it to another .lazy.ts file.');
  }
}
