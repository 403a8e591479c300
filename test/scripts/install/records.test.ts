import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { recordsOf } from '../../../devices/flash-image/records.ts';
import { sendAgent } from '../../../devices/installer/agent-client.ts';
import { install } from '../../../devices/installer/install.ts';
import { planRecords } from '../../../devices/installer/records.ts';
import { rejects } from '../../support/expect.ts';
import { blankBoard, consoleOf, noise } from './support.ts';

const test = suite('installing the meanings and a gift');
const onEmulator = emulatorAvailable('installing records') ? test : test.skip;

onEmulator('they are written once, and what is not named stays', async () => {
  const emulator = blankBoard();
  const board = await consoleOf(emulator);
  const extras = { meanings: noise(5000, 1), gift: { owner: 'Zoë', words: 'nonna' } };
  await install(board, extras);
  const { writes } = emulator.flash;
  await install(board, extras);
  assert.is(emulator.flash.writes, writes);
  await install(board, { gift: { owner: 'Chloé' } });
  for (const [offset, bytes] of recordsOf({ ...extras, gift: { owner: 'Chloé', words: 'nonna' } })) {
    assert.is(Buffer.compare(emulator.flash.bytes.subarray(offset, offset + bytes.length), bytes), 0);
  }
  const size = await (await sendAgent(board, 'files'))('runtimeBytes', []);
  assert.ok(size > 400_000 && size <= 512 * 1024, `the runtime takes ${size} bytes`);
});

test('the meanings never go over a larger runtime', () =>
  rejects(
    planRecords(async () => 600_000, { meanings: noise(10, 1) }),
    /reaches into the flash for the meanings/,
  ));

test.run();
