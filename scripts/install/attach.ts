import { createInterface } from 'node:readline';
import { plainText } from '../../devices/emulator/repl-text.ts';
import { BoardConsole } from '../../devices/installer/board-console.ts';
import type { Link } from '../../devices/installer/link.ts';
import { refusal } from '../../src/refusal.ts';
import { commandKit } from './connect.ts';

/** The REPL cuts a longer line short, and then runs it. */
const MAX_LINE_BYTES = 1023;
/** Ctrl+C and Ctrl+D. Passed on, they would stop the game. */
const LEAVE_KEYS = [0x03, 0x04];
const PATIENCE_MS = 100;

async function passKeys(board: BoardConsole): Promise<void> {
  const { stdin, stdout } = process;
  const { link } = board;
  let left = false;
  let joined = false;
  console.log(`On ${link.name}. Try hivecade.help(). Ctrl+C leaves.`);
  link.listeners.add((bytes) => joined && stdout.write(bytes));
  stdin.setRawMode(true).on('data', (keys: Buffer) => {
    if (LEAVE_KEYS.some((key) => keys.includes(key))) left = true;
    else if (joined) link.send(keys);
  });
  try {
    while (!left) {
      await board.acrossRestarts(async () => {
        if (!joined) link.send('\r');
        joined = true;
        await link
          .wait(PATIENCE_MS, () => left)
          .catch((error) => {
            joined = false;
            throw error;
          });
      });
    }
  } finally {
    stdin.setRawMode(false).pause();
    stdout.write('\n');
  }
}

/** One line at a time: the board's input buffer overflows without warning. */
async function passLines(board: BoardConsole): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    if (Buffer.byteLength(line) > MAX_LINE_BYTES) {
      throw refusal(`The REPL takes lines of at most ${MAX_LINE_BYTES} bytes: "${line.slice(0, 30)}..." is longer.`);
    }
    process.stdout.write(plainText(await board.type(line)).replace(/^.*\n|> $/g, ''));
  }
}

/** Joins this terminal, or piped input, to the REPL of any Kaluma. */
export async function attach(link: Link): Promise<void> {
  const board = new BoardConsole(link, commandKit());
  board.onRestart = () => console.error('hivecade: the board restarted to free its memory. The game is as it was.');
  await board.greet();
  await board.settle();
  await (process.stdin.isTTY ? passKeys(board) : passLines(board));
}
