import { PROMPT_END } from '../../../devices/installer/link.ts';

/** Of the board's time between two visits to the page. */
const SLICE_MS = 40;
/** Before each click. */
const PAUSE_MS = 500;

/**
 * Runs in the page: a `navigator.serial` with one port. The test carries its bytes by `cable.exchange`. On a busy machine
 * the emulator is far slower than a board, so the page's waits for an answer are stretched, unless the device is `silent`.
 */
const STAND_IN = `{
  let [written, incoming] = [[], undefined];
  const port = {
    async open() {
      if (cable.busy) throw new DOMException('Failed to open serial port.', 'NetworkError');
      if (port.readable) throw new DOMException('The port is already open.', 'InvalidStateError');
      port.readable = new ReadableStream({ start: (queue) => (incoming = queue), cancel: () => (incoming = undefined) });
      port.writable = new WritableStream({ write: (bytes) => void written.push(...bytes) });
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError('Cannot cancel a locked stream');
      port.readable = port.writable = null;
    },
  };
  const serial = {
    getPorts: async () => [port],
    async requestPort() {
      if (cable.absent) throw new DOMException('No port selected by the user.', 'NotFoundError');
      return port;
    },
  };
  Object.defineProperty(navigator, 'serial', { value: serial });
  const later = setTimeout;
  window.setTimeout = (work, ms) => later(work, ms === 2000 && cable.silent ? 0 : ms >= 2000 ? ms * 100 : ms);
  window.cable = {
    isOpen: () => !!port.readable,
    pull() {
      incoming?.error(new DOMException('The device has been lost.', 'NetworkError'));
      [written, incoming] = [[], undefined];
    },
    async exchange(base64) {
      if (base64) incoming?.enqueue(Uint8Array.fromBase64(base64));
      await new Promise((resume) => later(resume));
      return [Uint8Array.from(written.splice(0)).toBase64(), !!document.querySelector('#progress:not([hidden])')];
    },
  };
}`;

const isAnswered = (output) => output.includes('\x04') && output.endsWith(PROMPT_END);

export const standInForSerial = (context) => context.addInitScript(STAND_IN);

/**
 * Clicks, and joins the page's port to the emulator until the page has done its work or asks something. The two take
 * turns, so the board never waits long for the page. Returns the dialog's text.
 */
export async function overCable(page, emulator, action, { stopWhen } = {}) {
  const sent = [];
  emulator.onSerial = (bytes) => sent.push(Buffer.from(bytes));
  emulator.run(PAUSE_MS);
  await (typeof action === 'string' ? page.click(action) : action());
  let isAtPrompt = true;
  while (!stopWhen?.()) {
    const arrived = Buffer.concat(sent.splice(0)).toString('base64');
    const [written, isWorking] = await page.evaluate((bytes) => cable.exchange(bytes), arrived);
    if (!isWorking) break;
    // A board that waits at its prompt is not run: that would only cost time.
    if (isAtPrompt && !written) continue;
    emulator.sendSerial(Buffer.from(written, 'base64'));
    const { restarts } = emulator;
    if (emulator.run(SLICE_MS, () => emulator.restarts > restarts)) {
      await page.evaluate(
        (bytes) => cable.exchange(bytes).then(cable.pull),
        Buffer.concat(sent.splice(0)).toString('base64'),
      );
    }
    isAtPrompt = isAnswered(Buffer.concat(sent).toString());
  }
  return page.innerText('#dialog');
}
