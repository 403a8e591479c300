import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { has, shows } from '../../support/expect.ts';
import { DISPLAY_PACK, firmwareFor } from '../../support/firmware.ts';
import { switchOn } from '../../support/player.ts';

test('every board starts its panel by the datasheet, with the LED dark, and lights it by its own pins', async () => {
  for (const board of BOARDS) {
    const player = await switchOn(board);
    const { panel, console } = player.handheld;
    assert.equal(
      [panel.violations, panel.pixelsOffGlass, panel.turned, player.led, console],
      [[], 0, board.screen.turned, '', ''],
    );
    shows(player, 'HIVECADE');
    player.open('bee', 'constri').call('guess', 'coin');
    assert.is(player.led, board.led ? 'green' : '');
  }
});

test('the backlight waits for the first picture', async () => {
  const player = await switchOn();
  const { handheld } = player;
  handheld.reboot();
  assert.ok(handheld.run(1000, () => handheld.backlight > 0));
  shows(player, 'HIVECADE', 'Settings');
});

test('a half-written file says "flash again", runs nothing and keeps the saves', async () => {
  const { file } = await firmwareFor(DISPLAY_PACK);
  const player = (await switchOn()).open('bee', 'constri');
  const { handheld } = player;
  player.call('guess', 'coin');
  for (const length of [8192, file.length >> 1, file.length - 1]) {
    handheld.console = '';
    handheld.flashProgram(file.subarray(0, length));
    player.reboot().tap('b');
    assert.match(handheld.console, /^hivecade: .*flash again\n$/);
    assert.ok(handheld.backlight > 0 && player.picture.includes(0xffff));
    assert.is(handheld.evaluate('typeof hivecade'), 'undefined');
  }
  handheld.flashProgram(file);
  has(player.reboot().status, { game: 'bee', found: ['coin'] });
});

test.run();
