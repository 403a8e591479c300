import { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { refusal } from '../../src/refusal.ts';
import { type Link, lostBoard, REPLY_LIMIT_MS } from './link.ts';

const PACKET_BYTES = 1024;
const ACKNOWLEDGE = 0x06;

/** Loads a file of @kaluma/cli, or one of its dependencies. `KALUMA_CLI` names the folder of another copy. */
export function requireFromCli<Module>(path: string): Module {
  try {
    const folder = process.env.KALUMA_CLI;
    const manifest = folder
      ? resolve(folder, 'package.json')
      : createRequire(import.meta.url).resolve('@kaluma/cli/package.json');
    return createRequire(manifest)(path);
  } catch (error) {
    throw refusal(
      `Talking to a board needs @kaluma/cli and its serial port, which did not load (${(error as Error).message.split('\n')[0].trim()}). ` +
        'Install Python and a C++ compiler, then install Hivecade again; or use "hivecade uf2", which needs neither.',
    );
  }
}

/**
 * Calls the function behind the CLI's verb: `write` in 1.0, `flash` since. As commands, the first reports no progress,
 * the second takes no port by a link's name, and both exit with 0 after a failure.
 */
function startTransfer(port: object, code: string): void {
  if (requireFromCli<{ version: string }>('./package.json').version.startsWith('1.0.')) {
    requireFromCli<{ write(port: object, code: string, done: () => void): void }>('./lib/protocol').write(
      port,
      code,
      () => {},
    );
  } else {
    requireFromCli<(port: object, code: string) => Promise<unknown>>('./lib/flash')(port, code);
  }
}

/** Writes the program area. The board's own word says how it went: the CLI also calls an aborted transfer done. */
export async function writeProgram(link: Link, file: Uint8Array, onProgress: (bytes: number) => void): Promise<void> {
  const port = Object.assign(new EventEmitter(), { write: link.send, drain(): void {} });
  let packets = 0;
  let heard = '';
  function listen(bytes: Buffer): void {
    packets += bytes.filter((byte) => byte === ACKNOWLEDGE).length;
    heard = (heard + bytes.toString('latin1')).slice(-PACKET_BYTES);
    port.emit('data', bytes);
  }
  const verdict = (): string | undefined => /\n(Done|Aborted|\w+ failed|Failed.*|.*too large)\r+\n/.exec(heard)?.[1];
  link.incoming.on('data', listen);
  try {
    startTransfer(port, Buffer.from(file).toString());
    while (!verdict()) {
      const before = packets;
      if (!(await link.wait(REPLY_LIMIT_MS, () => packets > before || !!verdict()))) throw lostBoard(link.name);
      // The first packet is the file's name.
      onProgress(Math.min(file.length, Math.max(0, packets - 1) * PACKET_BYTES));
    }
  } finally {
    link.incoming.off('data', listen);
  }
  if (verdict() !== 'Done') throw refusal(`Kaluma stopped the transfer ("${verdict()}"). Saves are safe. Flash again.`);
}
