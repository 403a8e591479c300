import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { lacks, looksLike, shows } from '../support/expect.ts';
import { DISPLAY_PACK } from '../support/firmware.ts';
import { difference } from '../support/glass.ts';
import { switchOn } from '../support/player.ts';

const CHECK_MS = 30_000;
const HEADER = { left: 120, bottom: 30 };

const supply = (player, batteryVolts, usbPower) => Object.assign(player.handheld, { batteryVolts, usbPower }) && player;
const launcherAt = (player, volts, usb) => supply(player, volts, usb).open('launcher').picture;

test('the gauge falls with the voltage, from full to empty', async () => {
  const player = await switchOn();
  const percents = [4.25, 4, 3.8, 3.6, 2.7].map((volts) => {
    launcherAt(player, volts, false);
    return [...Array(101).keys()].findLast((percent) => player.find(`${percent}%`, HEADER));
  });
  assert.equal([percents[0], percents[4]], [100, 0]);
  assert.ok(
    percents.every((percent, index) => !index || percent < percents[index - 1]),
    `${percents}`,
  );
});

test('charging has its own mark, and a plain Pico has no gauge at all', async () => {
  const player = await switchOn();
  assert.ok(difference(launcherAt(player, 3.9, true), launcherAt(player, 3.9, false), 240));
  const unwired = await switchOn({ ...DISPLAY_PACK, battery: undefined });
  assert.ok(difference(launcherAt(player, 3.9, true), unwired.picture, 240));
  launcherAt(player, 4.7, true);
  looksLike(player, unwired.picture);
  lacks(player.wait(CHECK_MS), 'Battery low');
});

test('the charging mark follows the cable while the launcher is shown', async () => {
  const player = await switchOn();
  const charging = launcherAt(player, 3.9, true);
  launcherAt(player, 3.9, false);
  looksLike(supply(player, 3.9, true).wait(CHECK_MS), charging);
});

test('a low battery warns once, loses nothing, and warns again only after a charge', async () => {
  const player = (await switchOn()).open('bee', 'constri').tap('b a b');
  const { picture } = player;
  lacks(supply(player, 3.8, false).wait(CHECK_MS), 'Battery low');
  shows(supply(player, 3.4, false).wait(CHECK_MS), 'Battery low');
  looksLike(player.tap('b').wait(CHECK_MS), picture);
  lacks(supply(player, 3.4, true).wait(CHECK_MS), 'Battery low');
  shows(supply(player, 3.4, false).wait(CHECK_MS), 'Battery low');
});

test.run();
