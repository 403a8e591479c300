import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Emulator } from '../../../devices/emulator/emulator.ts';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { openBee, speller } from '../../games/bee/bee-player.ts';
import { FLIP_MS, numberOf } from '../../games/wordle/wordle-player.ts';
import { has, looksLike, shows } from '../../support/expect.ts';
import { DISPLAY_PACK, firmwareFor, WAVESHARE } from '../../support/firmware.ts';
import { switchOn } from '../../support/player.ts';

const REAL = { Kind: Emulator, skipIdle: true };

if (emulatorAvailable('the games on the real runtime')) {
  test('the real runtime plays Bee words and a Wordle guess, to the same pixels as the mock runtime', async () => {
    const [real, mock] = [await openBee(DISPLAY_PACK, undefined, REAL), await openBee()];
    for (const player of [real, mock]) {
      speller(player.wait(300))('coin').hold('b').wait(100);
      for (const word of ['scoot', 'sonic', 'costs', 'cotton']) player.call('guess', word);
    }
    has(real.status, { total: 62, score: 22, found: ['coin', 'scoot', 'sonic', 'costs', 'cotton'] });
    looksLike(real, mock.picture);
    for (const player of [real, mock]) {
      player.open('wordle', numberOf('those')).wait(300).call('type', 'geese');
      player.hold('b').wait(FLIP_MS);
    }
    has(real.status, { guesses: ['geese'], marks: ['×××■■'], state: 'playing' });
    looksLike(real, mock.picture);
    assert.equal(real.handheld.panel.violations, []);
  });

  test('taps made while a game loads are not lost', async () => {
    const player = await switchOn(DISPLAY_PACK, REAL);
    player.tap('a a b b b b').wait(600);
    has(player.status, { game: 'wordle' });
    assert.is(player.status.typed.length, 3);
  });

  test("keys work after 20 reloads, and after another board's build and then the right one", async () => {
    const player = await switchOn(DISPLAY_PACK, REAL);
    const { handheld } = player;
    // The word games fill the C heap, which each `.load` must empty again.
    for (let count = 0; count < 20; count++) {
      if (count % 7 === 0) player.open(count ? 'bee' : 'wordle');
      handheld.reload();
    }
    player.startWith({}).open('today').open('launcher');
    assert.is(handheld.evaluate('String.fromCharCode.apply(null,[104,105])'), 'hi');
    assert.is(player.wait(300).tap('x b').wait(300).status.game, 'settings');
    player.startWith({});
    for (const board of [WAVESHARE, DISPLAY_PACK]) {
      handheld.flashProgram((await firmwareFor(board)).file);
      handheld.reload();
    }
    shows(player.wait(300), 'HIVECADE');
    assert.is(player.tap('a b').wait(500).status.game, 'bee');
  });
}

test.run();
