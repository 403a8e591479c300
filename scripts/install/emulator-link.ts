import type { Emulator } from '../../devices/emulator/emulator.ts';
import type { Link } from '../../devices/installer/link.ts';

const SLICE_MS = 50;

/** Lets the installing tools drive the emulator, in device time. A `PowerCut` comes out of whichever is running. */
export function linkToEmulator(emulator: Emulator): Link {
  const listeners: Link['listeners'] = new Set();
  emulator.onSerial = (bytes) => {
    for (const listener of listeners) listener(bytes);
  };
  return {
    name: 'the emulator',
    listeners,
    send: (bytes) => emulator.sendSerial(Buffer.from(bytes)),
    async reconnect() {},
    async wait(ms, done) {
      for (let left = ms; left > 0 && !done(); left -= SLICE_MS) {
        emulator.run(Math.min(left, SLICE_MS), done);
      }
      return done();
    },
  };
}
