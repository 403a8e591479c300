import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { writeProgram } from '../../../devices/installer/ymodem.ts';
import { PROGRAM_OFFSET } from '../../../devices/virtual/flash-chip.ts';
import { rejects } from '../../support/expect.ts';
import { blankBoard, consoleOf, noise } from './support.ts';

const test = suite('writing the program');
const onEmulator = emulatorAvailable('writing the program') ? test : test.skip;
const FILE = noise(5000, 1);

/** `mishap` is given each packet, its place among all that were sent, and the link, and returns what arrives. */
async function writeWith(mishap) {
  const emulator = blankBoard();
  const { link } = await consoleOf(emulator);
  const { send } = link;
  let sent = 0;
  link.send = (bytes) => send(bytes.length > 1000 ? mishap(Buffer.from(bytes), sent++, emulator) : bytes);
  await writeProgram(link, FILE, () => {});
  assert.is(Buffer.compare(emulator.flash.bytes.subarray(PROGRAM_OFFSET, PROGRAM_OFFSET + FILE.length), FILE), 0);
}

const spoilt = (bytes) => bytes.fill(~bytes[500], 500, 501);

onEmulator('a spoilt packet is sent again, wherever it falls', async () => {
  for (const at of [0, 1, 5, 6]) await writeWith((bytes, sent) => (sent === at ? spoilt(bytes) : bytes));
});

onEmulator('a computer that stalls for seconds writes no packet twice', async () => {
  for (const at of [0, 3]) {
    await writeWith((bytes, sent, emulator) => {
      if (sent === at) emulator.run(2500);
      return bytes;
    });
  }
});

onEmulator('a cable that spoils everything is refused', async () => {
  await rejects(writeWith(spoilt), /stopped the transfer.*Flash again/);
});

test.run();
