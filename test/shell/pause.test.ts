import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { lacks, looksLike, shows } from '../support/expect.ts';
import { DISPLAY_PACK, WAVESHARE } from '../support/firmware.ts';
import { switchOn } from '../support/player.ts';

test('holding Y and B pauses every game, and offers help and the launcher', async () => {
  for (const board of [DISPLAY_PACK, WAVESHARE]) {
    const player = await switchOn(board);
    for (const game of ['bee', 'wordle', 'pong', 'snake', 'memory', 'invaders']) {
      shows(player.open(game).tap('b').wait(300).pause(), 'Paused', 'Resume', 'Help', 'Launcher');
      const { status, picture } = player;
      assert.equal(player.wait(3000).status, status);
      looksLike(player, picture);
      lacks(player.choose('Help'), 'Paused');
      assert.is(player.tap('y').choose('Launcher').status.game, 'launcher');
    }
    assert.is(player.handheld.console, '');
  }
});

test('the gesture adds, deletes and submits nothing, however long it is held', async () => {
  for (const holdMs of [350, 1000]) {
    const player = (await switchOn()).startWith({ holdMs }).open('wordle');
    player.call('type', 'fuzzy');
    const { status } = player;
    player.handheld.key('b', true);
    shows(player.wait(120).hold('y b', 4000), 'Paused');
    assert.equal(player.tap('b').status, status);
    lacks(player, 'Paused');
  }
});

test('pausing twice takes one resume, and help leads back to the same game', async () => {
  const player = (await switchOn()).open('bee', 'constri').tap('b a b');
  const { picture } = player;
  looksLike(player.pause().pause().tap('y'), picture);
  looksLike(player.pause().choose('Help').pause().tap('y y'), picture);
});

test('quick play on Y and B does not pause', async () => {
  const player = (await switchOn()).open('bee');
  for (let round = 0; round < 5; round++) lacks(player.hold('y b', 150), 'Paused');
});

test.run();
