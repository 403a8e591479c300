import { isDeepStrictEqual } from 'node:util';
import { refusal } from '../../src/refusal.ts';
import { MAX_SNAPSHOT_BYTES } from '../../src/saves/journal.ts';
import { framedLength } from '../../src/saves/record.ts';
import { type CallAgent, sendAgent } from './agent-client.ts';
import type { BoardConsole } from './board-console.ts';
import { about } from './install.ts';
import { Signal } from './protocol.ts';

/** Leaves the open game, to make room in the heap. */
async function prepare(board: BoardConsole): Promise<CallAgent> {
  if (!(await about(board))) {
    throw refusal(
      'Hivecade is not running on the board. Switch it off and on, or run "hivecade flash": saves are kept.',
    );
  }
  await board.evaluate("hivecade.open('launcher')");
  return sendAgent(board);
}

async function fetchSaves(board: BoardConsole, call: CallAgent): Promise<string[]> {
  const lengths = await call('printSaves', []);
  const printed = Buffer.from(board.heard, 'latin1').toString().split(Signal.Separator);
  const records = printed.filter((_, index) => index % 2);
  // The board drops output that the computer is slow to collect.
  const arrived = records.map((record) => record.length);
  if (!isDeepStrictEqual(arrived, lengths)) throw refusal('Some of the saves were lost on the cable. Try again.');
  return records;
}

/** Every save on the board. It then starts afresh, back in the word game that was in progress. */
export async function readSaves(board: BoardConsole): Promise<string[]> {
  const records = await fetchSaves(board, await prepare(board));
  await board.start();
  return records;
}

/** Replaces every save, all or nothing. First `keep` is given the saves that would be lost, if there are any. */
export async function restoreSaves(
  board: BoardConsole,
  records: string[],
  keep: (present: string[]) => void,
): Promise<void> {
  const data = records.map((record) => Buffer.from(record));
  // The board would refuse them too, but might run out of heap first.
  if (data.reduce((sum, { length }) => sum + framedLength(length), 0) > MAX_SNAPSHOT_BYTES) {
    throw refusal(
      `This backup holds more than the ${MAX_SNAPSHOT_BYTES / 1024} KB of saves that a board has room for.`,
    );
  }
  const call = await prepare(board);
  const present = await fetchSaves(board, call);
  if (present.some((record) => !records.includes(record))) keep(present);
  const sizes = Buffer.from(JSON.stringify(data.map(({ length }) => length)));
  await call('restore', [sizes.length], [sizes, ...data]);
  if (!isDeepStrictEqual(await fetchSaves(board, call), records)) {
    throw refusal('The saves did not read back as they were sent. Restore again.');
  }
  await board.start();
}
