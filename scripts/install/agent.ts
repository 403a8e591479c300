// Runs on the board. The installing tools send it over the REPL, so that it works with any program or none.
import { kaluma } from '../../devices/kaluma/runtime.ts';
import { blockSums, PIECE_BYTES, Signal } from './protocol.ts';

export interface Entry {
  path: string;
  size: number;
  folder: boolean;
}

const { print, process, hivecade } = globalThis as unknown as {
  print(text: string): void;
  process: { stdin: { read(length?: number): Uint8Array | null } };
  hivecade: { saves(): string[]; restore(records: string[]): void };
};
const fs = kaluma.require('fs');

/** After this long the cable is taken to be pulled, and the board goes back to what it was doing. */
const PATIENCE_MS = 5000;
/** `print` copies its text to the stack. */
const PRINTED_AT_ONCE = 512;

function receive(size: number, take: (piece: Uint8Array) => void): void {
  const { stdin } = process;
  for (let left = size; left > 0; left -= PIECE_BYTES) {
    const length = Math.ceil(Math.min(left, PIECE_BYTES) / 3) * 4;
    const deadline = kaluma.millis() + PATIENCE_MS;
    let encoded: Uint8Array | null = null;
    print(Signal.Ready);
    while (!encoded && kaluma.millis() < deadline) encoded = stdin.read(length);
    if (!encoded) {
      // Half a piece must not be left for the REPL to take as typing.
      stdin.read();
      throw new Error('The transfer stopped.');
    }
    const piece = kaluma.atob(new TextDecoder().decode(encoded));
    if (!piece) throw new Error('Out of memory. Switch the board off and on, and try again.');
    take(piece);
  }
}

function receiveText(size: number): string {
  const bytes = new Uint8Array(size);
  let filled = 0;
  receive(size, (piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });
  return new TextDecoder().decode(bytes);
}

function withFile<Result>(path: string, flags: 'r' | 'w', work: (file: number) => Result): Result {
  const file = fs.open(path, flags);
  try {
    return work(file);
  } finally {
    fs.close(file);
  }
}

function list(folder: string): Entry[] {
  return fs.readdir(folder || '/').reduce((entries: Entry[], name) => {
    const path = `${folder}/${name}`;
    const stat = fs.stat(path) as { size: number; isDirectory(): boolean };
    return entries.concat({ path, size: stat.size, folder: stat.isDirectory() }, stat.isDirectory() ? list(path) : []);
  }, []);
}

export default {
  list: (): Entry[] => list(''),
  remove: (path: string): void => fs.unlink(path),
  rename: (from: string, to: string): void => fs.rename(from, to),
  write: (path: string, size: number): void =>
    withFile(path, 'w', (file) => receive(size, (piece) => fs.write(file, piece))),
  sums: (path: string): number[] =>
    withFile(path, 'r', (file) =>
      blockSums(fs.stat(path).size, (offset, into) => fs.read(file, into, 0, into.length, offset)),
    ),
  /** Prints the saves, and returns their lengths. As one JSON text they would take the heap twice over. */
  printSaves: (): number[] =>
    hivecade.saves().map((record) => {
      print(Signal.Separator);
      for (let at = 0; at < record.length; at += PRINTED_AT_ONCE) print(record.slice(at, at + PRINTED_AT_ONCE));
      print(Signal.Separator);
      return record.length;
    }),
  /** First come the records' sizes, as JSON of this size. */
  restore: (size: number): void => hivecade.restore((JSON.parse(receiveText(size)) as number[]).map(receiveText)),
};
