import { createRandom, type Random } from '../../src/random.ts';
import { type Colours, createColours } from './colours.ts';
import { pipedLines, typedLines } from './input-lines.ts';
import { openStateFile, stateFolder, type Transact } from './state-file.ts';

/** What a terminal game is given. */
export interface Terminal {
  /** Paints nothing when the output is piped. */
  colours: Colours;
  random: Random;
  transact: Transact;
  print(text: string): void;
  /** Each line that is not blank, trimmed and in lower case, until the input ends. */
  lines(): AsyncIterable<string>;
}

export function openTerminal(): Terminal {
  const { stdin, stdout } = process;
  // The lock's library would end the process on this signal, before the failed write is explained.
  process.on('SIGXFSZ', () => {});
  // Nobody can play without the output; the command says why it failed. A reader such as `head` may leave early.
  stdout.on('error', ({ code }: NodeJS.ErrnoException) => process.exit(code === 'EPIPE' ? 0 : 1));
  return {
    colours: createColours(Boolean(stdout.isTTY) && stdout.hasColors()),
    random: createRandom(Math.random() * 2 ** 32),
    transact: openStateFile(stateFolder(), console.error),
    print: (text) => void stdout.write(`${text}\n`),
    async *lines(): AsyncIterable<string> {
      for await (const line of stdin.isTTY ? typedLines(stdin, stdout) : pipedLines(stdin)) {
        if (line.trim()) yield line.trim().normalize('NFC').toLowerCase();
      }
    },
  };
}
