import { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';
import { promisify } from 'node:util';
import { refusal } from '../../src/refusal.ts';
import { requireFromCli } from './kaluma-cli.ts';
import { type Link, lostBoard } from './link.ts';
import { choosePort, openingRefusal, type PortInfo } from './ports.ts';

/** The part of serialport 9 in use. */
interface SerialPort extends Duplex {
  isOpen: boolean;
  open(done: (error: Error | null) => void): void;
  close(done: () => void): void;
}

interface SerialPortClass {
  new (path: string, options: { baudRate: number; autoOpen: boolean }): SerialPort;
  list(): Promise<PortInfo[]>;
}

function linkTo(port: SerialPort, name: string): Link {
  const incoming: Link['incoming'] = new EventEmitter();
  let lost = false;
  let changed = (): void => {};
  port.on('data', (bytes: Buffer) => {
    incoming.emit('data', bytes);
    changed();
  });
  for (const event of ['close', 'error']) {
    port.on(event, () => {
      lost = true;
      changed();
    });
  }
  return {
    name,
    incoming,
    send: (bytes) => port.write(bytes),
    wait(ms, done) {
      let timer: NodeJS.Timeout;
      return new Promise<boolean>((resolve, reject) => {
        timer = setTimeout(() => resolve(done()), ms);
        changed = () => {
          if (done()) resolve(true);
          else if (lost) reject(lostBoard(name));
        };
        changed();
      }).finally(() => clearTimeout(timer));
    },
  };
}

/** Opens the port named, or else the one Pico's, for as long as `work` takes. */
export async function withPort<Result>(
  path: string | undefined,
  work: (link: Link) => Promise<Result>,
): Promise<Result> {
  const SerialPort = requireFromCli<SerialPortClass>('serialport');
  path ??= choosePort(
    await SerialPort.list().catch((error: Error) => {
      throw refusal(`The serial ports cannot be listed (${error.message}). Name the board's with --port.`);
    }),
  );
  // USB ignores the speed, except that 1200 restarts a Pico as a disk.
  const port = new SerialPort(path, { baudRate: 115_200, autoOpen: false });
  try {
    await promisify(port.open).call(port);
  } catch (error) {
    throw openingRefusal(path, (error as Error).message);
  }
  try {
    return await work(linkTo(port, path));
  } finally {
    if (port.isOpen) await new Promise<void>((closed) => port.close(closed));
  }
}
