import { checkRestore } from '../../src/games/check-restore.ts';
import { encode, frame } from '../../src/saves/record.ts';
import type saves from '../agents/saves.ts';
import { type Call, sendAgent, sentTexts } from './agent-client.ts';
import type { BoardConsole } from './board-console.ts';
import { failure } from './failure.ts';
import { aboutKnownRelease } from './install.ts';

async function prepare(board: BoardConsole, writes = false): Promise<Call<typeof saves>> {
  const version = (await aboutKnownRelease(board))?.version;
  if (writes && version?.startsWith('1.')) {
    throw failure(
      'older-release',
      `The board runs Hivecade ${version}, which keeps its saves another way. Run "hivecade flash" first.`,
    );
  }
  return sendAgent(board, 'saves');
}

async function fetchSaves(board: BoardConsole, call: Call<typeof saves>): Promise<string[]> {
  return sentTexts(board, await call('send', []));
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
  await checkRestore(records);
  const call = await prepare(board, true);
  await board.thenStart(async () => {
    const present = await fetchSaves(board, call);
    if (present.some((record) => !records.includes(record))) await keep(present);
    const framed = records.map((record) => frame(encode(record)));
    await call('replace', [framed.map(({ length }) => length)], Uint8Array.from(framed.flatMap((bytes) => [...bytes])));
  });
}
