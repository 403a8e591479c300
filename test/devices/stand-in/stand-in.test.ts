import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { PowerCut } from '../../../devices/desktop/flash-chip.ts';
import { StandIn } from '../../../devices/stand-in/stand-in.ts';
import { bytesOf } from '../desktop/handhelds.ts';

const start = (source, options = {}) => new StandIn({ board: BOARDS[0], program: bytesOf(source), ...options });

test('an interval of 0 fires once a millisecond, and a longer one catches up after a stall', () => {
  const standIn = start('globalThis.counts = [0, 0]; [0, 10].forEach((ms, at) => setInterval(() => counts[at]++, ms))');
  standIn.run(25);
  assert.equal(standIn.evaluate('counts'), [25, 2]);
  standIn.evaluate('delay(100)');
  standIn.run(1);
  assert.equal(standIn.evaluate('counts'), [26, 12]);
});

test('a program that catches the power cut can write nothing more', () => {
  const standIn = start(`const flash = new (require('flash').Flash)(-48, 48);
    for (const sector of [0, 1]) try { flash.ioctl(6, sector) } catch { console.log('caught') }`);
  standIn.flash.cutPowerAt(1);
  assert.throws(
    () => standIn.run(1),
    (error) => error instanceof PowerCut,
  );
  assert.equal([standIn.flash.erases.size, standIn.console], [1, '']);
});

test('a file that does not fit, or is cut off, leaves the old one', () => {
  const standIn = start('');
  standIn.putFile('/pack', new Uint8Array(300_000));
  assert.throws(() => standIn.putFile('/pack', new Uint8Array(250_000)), /No space/);
  standIn.flash.cutPowerAt(1);
  assert.throws(() => standIn.putFile('/pack', new Uint8Array(1)), /power/);
  standIn.reboot();
  assert.is(standIn.evaluate('require("fs").stat("/pack").size'), 300_000);
});

test('there is a BUZZER only when one is lent', () => {
  assert.is(start('').evaluate('board.BUZZER'), undefined);
  const standIn = start('tone(board.BUZZER, 880)', { lentBuzzer: 0 });
  standIn.run(1);
  assert.is(standIn.tone, 880);
});

test.run();
