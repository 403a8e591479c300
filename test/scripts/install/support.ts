import { Emulator } from '../../../devices/emulator/emulator.ts';
import { connect } from '../../../scripts/install/connect.ts';
import { linkToEmulator } from '../../../scripts/install/emulator-link.ts';
import { DISPLAY_PACK } from '../../support/firmware.ts';
import { switchOn } from '../../support/player.ts';

export const blankBoard = () => new Emulator({ board: DISPLAY_PACK, skipIdle: true });

export const runningBoard = () => switchOn(DISPLAY_PACK, { Kind: Emulator, skipIdle: true });

export const consoleOf = (emulator) => connect(linkToEmulator(emulator));

/** Bytes of every value, the same for the same seed. */
export const noise = (length, seed) =>
  Buffer.from(Array.from({ length }, (_, at) => Math.imul(at + seed, 0x9e3779b1) >>> 24));

/** Every file in the board's root, by name. */
export function filesOn(emulator) {
  const read = (name) => emulator.evaluate(`btoa(require('fs').readFile('/${name}'))||''`);
  const names = emulator.evaluate("require('fs').readdir('/')");
  return Object.fromEntries(names.map((name) => [name, Buffer.from(read(name), 'base64')]));
}
