import { type Link, lostBoard, REPLY_LIMIT_MS } from './link.ts';

/** How a Kaluma board names itself on USB. The same vendor's debug probes and MicroPython have other products. */
export const KALUMA_USB = { vendor: 0x2e8a, product: 0x000a };
/** USB ignores the speed, except that 1200 restarts a Pico as a disk. */
export const BAUD_RATE = 115_200;

const REOPEN_EVERY_MS = 250;

/** What every serial port's link does alike: waiting in real time, and finding the board again. */
export abstract class PortLink implements Link {
  readonly listeners: Link['listeners'] = new Set();
  abstract readonly name: string;
  #lost = false;
  #changed = (): void => {};

  /** Opens the board's port, which may be another after a restart, or throws. */
  protected abstract reopen(): Promise<void>;
  protected abstract write(bytes: Uint8Array): void;
  abstract close(): Promise<void>;

  protected receive(bytes: Uint8Array): void {
    for (const listener of this.listeners) listener(bytes);
    this.#changed();
  }

  protected lose(): void {
    this.#lost = true;
    this.#changed();
  }

  send(bytes: Uint8Array | string): void {
    if (!this.#lost && bytes.length) this.write(typeof bytes === 'string' ? new TextEncoder().encode(bytes) : bytes);
  }

  wait(ms: number, done: () => boolean): Promise<boolean> {
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<boolean>((resolve, reject) => {
      timer = setTimeout(() => resolve(done()), ms);
      this.#changed = () => {
        if (done()) resolve(true);
        else if (this.#lost) reject(lostBoard(this.name));
      };
      this.#changed();
    }).finally(() => clearTimeout(timer));
  }

  async reconnect(): Promise<void> {
    await this.close();
    for (const deadline = Date.now() + REPLY_LIMIT_MS; Date.now() < deadline; ) {
      await new Promise((resume) => setTimeout(resume, REOPEN_EVERY_MS));
      try {
        await this.reopen();
        this.#lost = false;
        return;
      } catch {
        // A port that has just appeared may be busy or forbidden for a moment.
      }
    }
    throw lostBoard(this.name);
  }
}
