import { PIECE_BYTES, Signal } from '../agents/protocol.ts';
import type { AgentName, BoardConsole } from './board-console.ts';
import { failure } from './failure.ts';

/** The modules of `devices/agents` run on the board. They are sent over the REPL, so they need no program there. */
type Agent = Record<string, (...parameters: never[]) => unknown>;

/** Fits on a REPL line, with room for the escapes that code needs. */
const CODE_PER_LINE = 600;

export type Call<Calls extends Agent> = <Name extends keyof Calls & string>(
  name: Name,
  parameters: Parameters<Calls[Name]>,
  /** What the call will receive. */
  data?: Uint8Array,
  onProgress?: (bytes: number) => void,
) => Promise<ReturnType<Calls[Name]>>;

function piecesOf(bytes: Uint8Array): string[] {
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
    btoa(String.fromCharCode(...bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES))),
  );
}

/** Stops the board's program and puts an agent in its place, until the program is started again. */
export async function sendAgent<Calls extends Agent>(board: BoardConsole, agent: AgentName): Promise<Call<Calls>> {
  const code = await board.kit.agentCode(agent);
  await board.stop();
  await board.evaluate("globalThis.$agent=''");
  for (let at = 0; at < code.length; at += CODE_PER_LINE) {
    await board.evaluate(`void($agent+=${JSON.stringify(code.slice(at, at + CODE_PER_LINE))})`);
  }
  await board.evaluate('void($agent=new Function($agent)())');
  return (name, parameters, data = new Uint8Array(), onProgress) =>
    board.evaluate(`$agent.${name}(...${JSON.stringify(parameters)})`, piecesOf(data), (sent) =>
      onProgress?.(sent * PIECE_BYTES),
    );
}

/** The texts that the last call sent, which it says have these lengths. */
export function sentTexts(board: BoardConsole, lengths: number[]): string[] {
  const texts = board.heard.split(Signal.Separator).filter((_, index) => index % 2);
  // The board drops output that the computer is slow to collect.
  if (texts.map(({ length }) => length).join() !== lengths.join())
    throw failure('spoilt', 'Some of what the board sent was lost on the cable. Try again.');
  return texts;
}
