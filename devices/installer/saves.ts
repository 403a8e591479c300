import { checkRestore } from '../../src/games/check-restore.lazy.ts';
import { encode, frame } from '../../src/saves/record.ts';
import { Signal } from '../agents/protocol.ts';
import type saves from '../agents/saves.ts';
import { type Call, sendAgent } from './agent-client.ts';
import type { BoardConsole } from './board-console.ts';
import { failure } from './failure.ts';
import { about } from './install.ts';

async function prepare(board: BoardConsole, writes = false): Promise<Call<typeof saves>> {
  const version = (await about(board))?.version;
  // A later release may keep its saves in a way that this one would overlook.
  if (version && version.localeCompare(board.kit.version, 'en', { numeric: true }) > 0) {
    throw failure(
      'newer-release',
      `The board runs Hivecade ${version}, and this command is ${board.kit.version}. Update the command.`,
    );
  }
  if (writes && version?.startsWith('1.')) {
    throw failure(
      'older-release',
      `The board runs Hivecade ${version}, which keeps its saves another way. Run "hivecade flash" first.`,
    );
  }
  return sendAgent(board, 'saves');
}

async function fetchSaves(board: BoardConsole, call: Call<typeof saves>): Promise<string[]> {
  const lengths = await call('send', []);
  const printed = board.heard.split(Signal.Separator);
  const records = printed.filter((_, index) => index % 2);
  // The board drops output that the computer is slow to collect.
  const arrived = records.map((record) => record.length);
  if (arrived.join() !== lengths.join())
    throw failure('spoilt', 'Some of the saves were lost on the cable. Try again.');
  return records;
}

/** Every save on the board, whether or not its program starts. */
export async function readSaves(board: BoardConsole): Promise<string[]> {
  const call = await prepare(board);
  const records = await board.thenStart(() => fetchSaves(board, call));
  if (!records.length) throw failure('no-saves', 'The board has no saves, so no backup was written.');
  return records;
}

/** Replaces every save, all or nothing. First `keep` is given the board's saves, if any of them would be lost. */
export async function restoreSaves(
  board: BoardConsole,
  records: string[],
  keep: (present: string[]) => void | Promise<void>,
): Promise<void> {
  checkRestore(records);
  const call = await prepare(board, true);
  await board.thenStart(async () => {
    const present = await fetchSaves(board, call);
    if (present.some((record) => !records.includes(record))) await keep(present);
    const framed = records.map((record) => frame(encode(record)));
    await call('replace', [framed.map(({ length }) => length)], Uint8Array.from(framed.flatMap((bytes) => [...bytes])));
  });
}
