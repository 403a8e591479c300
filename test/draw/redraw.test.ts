import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { always, looksLike } from '../support/expect.ts';
import { EACH_SCREEN } from '../support/firmware.ts';
import { switchOn } from '../support/player.ts';

/** Long enough for a flip, and then for a message to clear. */
const SETTLE_MS = 6500;

const tap = (key) => `tap ${key}`;
const BUTTONS = [...'aaaxxbbbby'].map(tap).concat('hold a', 'hold b', 'hold b', 'hold y');
const JOYSTICK = ['up', 'down', 'left', 'right', 'press'].map(tap);

const GAMES = {
  bee: { start: 'constri', steps: ['hold x', 'guess coin', 'guess constricts', 'guess sirocco', 'type contortion'] },
  wordle: { start: 12, steps: ['hold x', 'guess crane', 'guess geese', 'guess zzzzz', 'type mould'] },
};

function play(player, step) {
  const [action, argument] = step.split(' ');
  if (action in player) player[action](argument);
  else player.call(action, argument);
}

for (const [game, { start, steps }] of Object.entries(GAMES)) {
  test(`after any keys, ${game} looks as it does after a pause and a resume`, async () => {
    for (const board of EACH_SCREEN) {
      const player = await switchOn(board);
      const step = fc.constantFrom(...BUTTONS, ...steps, ...(board.joystick ? JOYSTICK : []));
      await always(
        [fc.boolean(), fc.array(step, { maxLength: 25, size: 'max' })],
        (contrast, played) => {
          player.startWith({ contrast }).call('seed', 1);
          player.open(game, start);
          for (const next of played) play(player, next);
          // Wordle's own menu is the pause menu.
          if (game === 'wordle' && player.status.dialog) player.open(game);
          const { picture } = player.wait(SETTLE_MS);
          looksLike(player.pause().tap('y').wait(SETTLE_MS), picture);
          assert.is(player.handheld.console, '');
        },
        10,
      );
    }
  });
}

test('after any moves, the launcher and a menu look as they do when drawn afresh', async () => {
  for (const board of EACH_SCREEN) {
    const player = await switchOn(board);
    const key = fc.constantFrom('a', 'x', ...(board.joystick ? ['up', 'down', 'left', 'right'] : []));
    await always(
      [fc.array(key, { maxLength: 12, size: 'max' }).map((keys) => keys.join(' '))],
      (keys) => {
        const launcher = player.open('launcher').tap(keys).picture;
        looksLike(player.tap('y y'), launcher, 'the launcher');
        const menu = player.open('settings').tap(`b ${keys}`).picture;
        looksLike(player.pause().tap('y'), menu, 'the settings');
      },
      4,
    );
  }
});

test('a move or a letter sends a small part of the glass, and rest sends nothing', async () => {
  const player = await switchOn();
  const { panel } = player.handheld;
  const bytesFor = (act) => {
    const before = panel.bytesSent;
    act();
    return panel.bytesSent - before;
  };
  for (const game of ['bee', 'wordle']) {
    // A first find ends the Bee's lesson.
    if (game === 'bee') player.open(game, 'constri').call('guess', 'coin');
    player.open(game).wait(SETTLE_MS);
    for (const key of 'axby') {
      const share = bytesFor(() => player.tap(key)) / (2 * panel.width * panel.height);
      assert.ok(share > 0 && share < 0.1, `${key} in ${game} sends ${share}`);
    }
    assert.is(
      bytesFor(() => player.wait(10_000)),
      0,
    );
  }
});

test.run();
