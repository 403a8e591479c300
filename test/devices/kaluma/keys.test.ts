import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { shows } from '../../support/expect.ts';
import { DISPLAY_PACK, firmwareFor, WAVESHARE } from '../../support/firmware.ts';
import { switchOn } from '../../support/player.ts';

const typedOn = (player) => player.wait(50).status.typed;

test('a bouncing contact makes one tap', async () => {
  const player = (await switchOn()).open('wordle');
  for (const down of [true, false]) {
    for (const level of [down, !down, down, !down, down]) {
      player.handheld.key('b', level);
      player.wait(0.6);
    }
    player.wait(40);
  }
  assert.is(typedOn(player).length, 1);
});

test('a joystick that leans into a second direction moves once', async () => {
  const [straight, leaning] = [(await switchOn(WAVESHARE)).open('wordle'), (await switchOn(WAVESHARE)).open('wordle')];
  leaning.handheld.key('right', true);
  leaning.wait(30).tap('up down').tap('right press');
  assert.is(typedOn(leaning), typedOn(straight.tap('right press')));
});

test('a key that is down at power-on does nothing, however long it stays down', async () => {
  for (const key of ['a', 'b', 'x', 'y']) {
    const player = (await switchOn()).open('wordle', 1);
    player.call('type', 'crane');
    const before = player.wait(100).status;
    player.handheld.key(key, true);
    player.reboot().handheld.key(key, false);
    assert.equal(player.wait(100).status, before, key);
  }
});

test('keys work after 20 reloads', async () => {
  const player = await switchOn();
  for (let count = 0; count < 20; count++) player.handheld.reload();
  assert.is(player.wait(300).tap('a b').status.game, 'bee');
});

test('a third wiring with no power cycle between finds the PIO full, and says how to go on', async () => {
  const player = await switchOn();
  const { handheld } = player;
  const rewired = { ...DISPLAY_PACK, buttons: { a: 13, b: 12, x: 14, y: 3 } };
  for (const board of [WAVESHARE, rewired]) {
    handheld.flashProgram((await firmwareFor(board)).file);
    handheld.reload();
  }
  assert.match(handheld.console, 'Switch off');
  shows(player.reboot(), 'Wordle');
});

test.run();
