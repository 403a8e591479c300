import { promisify } from 'node:util';
import { SerialPort } from 'serialport';
import { type Link, lostBoard } from '../../devices/installer/link.ts';
import { BAUD_RATE, PortLink } from '../../devices/installer/port-link.ts';
import { refusal } from '../../src/refusal.ts';
import { choosePort, findAgain, openingRefusal, type PortInfo } from './ports.ts';

/** On Node 26 the serial library's events wait for the next timer, so one must always be near. */
const IDLE_TIMER_MS = 2;

async function openPort(path: string): Promise<SerialPort> {
  const port = new SerialPort({ path, baudRate: BAUD_RATE, autoOpen: false });
  await promisify(port.open)
    .call(port)
    .catch((error: Error) => {
      throw openingRefusal(path, error.message);
    });
  return port;
}

const listPorts = (): Promise<PortInfo[]> =>
  SerialPort.list().catch((error: Error) => {
    throw refusal(`The serial ports cannot be listed (${error.message}). Name the board's with --port.`);
  });

class SerialLink extends PortLink {
  #info: PortInfo;
  #port?: SerialPort;

  constructor(info: PortInfo) {
    super();
    this.#info = info;
  }

  get name(): string {
    return this.#info.path;
  }

  async open(): Promise<void> {
    const port = await openPort(this.name);
    this.#port = port;
    port.on('data', (bytes: Buffer) => this.receive(bytes));
    for (const event of ['close', 'error']) port.on(event, () => port === this.#port && this.lose());
  }

  async close(): Promise<void> {
    const port = this.#port;
    if (port?.isOpen) await new Promise((closed) => port.close(closed));
  }

  protected write(bytes: Uint8Array): void {
    this.#port?.write(bytes);
  }

  protected async reopen(): Promise<void> {
    const found = this.#info.serialNumber ? findAgain(this.#info, await listPorts()) : this.#info;
    if (!found) throw lostBoard(this.name);
    this.#info = found;
    await this.open();
  }
}

/** Opens the port named, or else the one Pico's, for as long as `work` takes. */
export async function withPort<Result>(
  path: string | undefined,
  work: (link: Link) => Promise<Result>,
): Promise<Result> {
  const idleTimer = setInterval(() => {}, IDLE_TIMER_MS);
  let link: SerialLink | undefined;
  try {
    // A named port is looked up too: its serial number finds the board again under another name.
    const named = path && ((await listPorts().catch(() => [])).find((port) => port.path === path) ?? { path });
    link = new SerialLink(named || choosePort(await listPorts()));
    await link.open();
    return await work(link);
  } finally {
    await link?.close();
    clearInterval(idleTimer);
  }
}
