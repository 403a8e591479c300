import { join } from 'node:path';
import { compileModule } from '../build/compile.ts';
import { ROOT } from '../root.ts';
import type agent from './agent.ts';
import type { BoardConsole } from './board-console.ts';
import { PIECE_BYTES } from './protocol.ts';

type Agent = typeof agent;

/** Fits on a REPL line, with room for the escapes that code needs. */
const CODE_PER_LINE = 600;

export type CallAgent = <Name extends keyof Agent>(
  name: Name,
  parameters: Parameters<Agent[Name]>,
  /** What the call will receive, in order. */
  data?: Uint8Array[],
  onProgress?: (bytes: number) => void,
) => Promise<ReturnType<Agent[Name]>>;

function piecesOf(bytes: Uint8Array): string[] {
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
    Buffer.from(bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES)).toString('base64'),
  );
}

/** Puts the agent in the board's heap, where it stays until the program is next started. */
export async function sendAgent(board: BoardConsole): Promise<CallAgent> {
  const code = await compileModule(join(ROOT, 'scripts/install/agent.ts'));
  await board.evaluate("globalThis.$agent=''");
  for (let at = 0; at < code.length; at += CODE_PER_LINE) {
    await board.evaluate(`void($agent+=${JSON.stringify(code.slice(at, at + CODE_PER_LINE))})`);
  }
  await board.evaluate('void($agent=new Function($agent)())');
  return (name, parameters, data = [], onProgress) =>
    board.evaluate(`$agent.${name}(...${JSON.stringify(parameters)})`, data.flatMap(piecesOf), (sent) =>
      onProgress?.(sent * PIECE_BYTES),
    );
}
