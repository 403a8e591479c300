import { failure, reasonOf } from './failure.ts';

/** The bytes to and from a board's USB console: a serial port, a browser's port, or the emulator. */
export interface Link {
  /** The port, as messages call it. */
  name: string;
  /** Each is given all that the board sends. */
  listeners: Set<(bytes: Uint8Array) => void>;
  send(bytes: Uint8Array | string): void;
  /** Waits at most `ms` for `done` to hold, and returns whether it did. Throws once the connection is gone. */
  wait(ms: number, done: () => boolean): Promise<boolean>;
  /** Connects again to a board that has restarted, and so left USB for a moment. */
  reconnect(): Promise<void>;
}

/** Long enough for the slowest flash chip to erase the program area. */
export const REPLY_LIMIT_MS = 30_000;

/** The REPL ends its prompt by asking for the terminal's width, and putting the cursor back. */
export const PROMPT_END = '\x1b[6n\x1b8\x1b[2C';

export const lostBoard = (name: string): Error =>
  failure(
    'lost',
    `The board on ${name} stopped answering. Its saves are safe. ` +
      'Check the cable, switch the board off and on, and run this command again.',
  );

export const isLost = (error: Error): boolean => reasonOf(error) === 'lost';

/** Returns the function that stops listening. */
export function listenToText(link: Link, hear: (text: string) => void): () => void {
  const decoder = new TextDecoder();
  const listener = (bytes: Uint8Array): void => hear(decoder.decode(bytes, { stream: true }));
  link.listeners.add(listener);
  return () => link.listeners.delete(listener);
}
