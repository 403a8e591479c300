import { failure } from '../installer/failure.ts';
import { lostBoard } from '../installer/link.ts';
import { BAUD_RATE, KALUMA_USB, PortLink } from '../installer/port-link.ts';

/** All of a board's saves at once: the board drops what the computer is slow to collect. */
const BUFFER_BYTES = 128 * 1024;

/** A board on a port of the browser's Web Serial. */
export class WebLink extends PortLink {
  readonly name = 'the cable';
  /** Hears that the port has gone, unless `close` closed it. */
  onLost?: () => void;
  /** The other boards that the page may use, none of which must be taken for this one after a restart. */
  #others: SerialPort[] = [];
  #open?: {
    port: SerialPort;
    reader: ReadableStreamDefaultReader<Uint8Array>;
    writer: WritableStreamDefaultWriter<Uint8Array>;
  };

  /** Asks her for the board, and opens its port. Only a Pico's is offered: other devices must not be sent our text. */
  async choose(): Promise<void> {
    const filters = [{ usbVendorId: KALUMA_USB.vendor, usbProductId: KALUMA_USB.product }];
    const port = await navigator.serial.requestPort({ filters }).catch(({ name, message }: Error) => {
      throw failure(name === 'NotFoundError' ? 'none-chosen' : 'forbidden', message);
    });
    this.#others = (await navigator.serial.getPorts()).filter((other) => other !== port);
    await this.#use(port);
  }

  async close(): Promise<void> {
    if (!this.#open) return;
    const { port, reader, writer } = this.#open;
    this.#open = undefined;
    // Each of these fails on a port that is gone already.
    await Promise.allSettled([reader.cancel(), writer.abort()]);
    reader.releaseLock();
    writer.releaseLock();
    await port.close().catch(() => {});
  }

  protected write(bytes: Uint8Array): void {
    const open = this.#open;
    open?.writer.write(bytes).catch(() => this.#loseIf(open.port));
  }

  protected async reopen(): Promise<void> {
    const port = (await navigator.serial.getPorts()).find((found) => !this.#others.includes(found));
    if (!port) throw lostBoard(this.name);
    await this.#use(port);
  }

  async #use(port: SerialPort): Promise<void> {
    // The browser does not say whether a port is in use or forbidden.
    await port.open({ baudRate: BAUD_RATE, bufferSize: BUFFER_BYTES }).catch(({ message }: Error) => {
      throw failure('busy', message);
    });
    if (!port.readable || !port.writable) throw lostBoard(this.name);
    const reader = port.readable.getReader();
    this.#open = { port, reader, writer: port.writable.getWriter() };
    this.#read(reader).finally(() => this.#open?.reader === reader && this.#loseIf(port));
  }

  async #read(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
    for (;;) {
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (!value) return;
      this.receive(value);
    }
  }

  #loseIf(port: SerialPort): void {
    if (this.#open?.port !== port) return;
    this.lose();
    this.onLost?.();
  }
}
