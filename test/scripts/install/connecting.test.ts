import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { connect } from '../../../scripts/install/connect.ts';
import { choosePort, openingRefusal } from '../../../scripts/install/ports.ts';
import { rejects } from '../../support/expect.ts';
import { blankBoard, consoleOf } from './support.ts';

const test = suite('connecting to a board');
const onEmulator = emulatorAvailable('connecting to a board') ? test : test.skip;

function boardAfter(line) {
  const emulator = blankBoard();
  emulator.run(300);
  emulator.sendSerial(Buffer.from(line));
  emulator.run(100);
  return emulator;
}

test('only a lone Kaluma is chosen without asking', () => {
  const others = [{ path: 'modem' }, { path: 'printer', vendorId: '1a86', productId: '000a' }];
  const probe = { path: 'COM9', vendorId: '2e8a', productId: '000c' };
  const picos = ['COM3', 'COM4'].map((path) => ({ path, vendorId: '2E8A', productId: '000A' }));
  assert.is(choosePort([...others, probe, picos[0]]).path, 'COM3');
  assert.throws(() => choosePort(others), /No board.*--port.*RPI-RP2/);
  assert.throws(() => choosePort([probe]), /COM9 does not run Kaluma.*BOOTSEL/);
  assert.throws(() => choosePort(picos), /COM3, COM4.*--port/);
});

test("each of serialport's reasons gets its cure", () => {
  for (const [reason, cure] of [
    ['Error Resource temporarily unavailable Cannot lock port', 'is busy'],
    ['Error: Resource busy, cannot open /dev/tty.usbmodem1', 'is busy'],
    ['Opening COM3: Access denied', 'is busy'],
    ['Error: Permission denied, cannot open /dev/ttyACM0', 'dialout'],
    ['Error: No such file or directory, cannot open /dev/ttyACM0', 'There is no port'],
    ['Opening COM3: File not found', 'There is no port'],
  ]) {
    assert.match(openingRefusal('the port', reason).message, cure);
  }
});

test("another runtime's REPL is not taken for Kaluma", async () => {
  const listeners = new Set();
  const send = (text) => {
    for (const listener of listeners) listener(Buffer.from(`${text}\nSyntaxError: invalid syntax\r\n>>> `));
  };
  await rejects(connect({ name: 'COM3', listeners, send, wait: async (_, done) => done() }), /\.uf2.*BOOTSEL.*GP22/);
});

onEmulator('an old Kaluma, or the Pico W build, is refused with the file to get', async () => {
  await rejects(consoleOf(boardAfter("process.version='1.1.0'\r")), /has Kaluma 1\.1\.0.*pico-1\.2\.1\.uf2/);
  await rejects(consoleOf(boardAfter("board.name='pico-w'\r")), 'for the pico-w');
});

for (const [state, line] of [
  ['with half a line typed', 'hivecade.sta'],
  ['with its echo off', '.echo off\r'],
  ['waiting for a file', '.flash -w\r'],
  ['in an endless loop', 'for(;;);\r'],
]) {
  onEmulator(`a board ${state} is reached`, async () => {
    assert.match(await (await consoleOf(boardAfter(line))).type('6*7'), '42');
  });
}

test.run();
