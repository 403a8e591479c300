import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { keyPins } from '../../devices/virtual/wiring.ts';
import { always, lacks, reads } from '../support/expect.ts';
import { DISPLAY_PACK, WAVESHARE } from '../support/firmware.ts';
import { switchOn } from '../support/player.ts';

/** Screens on which every button does something: the arguments of `open`, what is typed there, and other settings. */
const anyScreen = fc.constantFrom(
  [['bee', 'constri'], 'coin'],
  [['bee', 'constri'], 'coin', { quickKeys: true }],
  [['wordle', 7], 'cr'],
  [['wordle', 7], 'crane'],
  [['today', '2027-03-14'], ''],
  [['settings'], ''],
);

function arrive(player, [place, typed, settings]) {
  player.startWith({ holds: false, ...settings }).call('seed', 1);
  player.open(...place).call('type', typed);
  return player.wait(100);
}

const outcome = (player) => [player.wait(100).status, player.text];

for (const board of [DISPLAY_PACK, WAVESHARE]) {
  test(`without holds, a long press on the ${board.id} does just what a short one does`, async () => {
    const player = await switchOn(board);
    await always(
      [anyScreen, fc.constantFrom(...Object.keys(keyPins(board))), fc.integer({ min: 400, max: 2000 })],
      (screen, key, ms) => {
        // A button acts as it comes up, and a direction as it goes down, so each is given time for both.
        const short = outcome(arrive(player, screen).tap(key).wait(2000));
        assert.equal(outcome(arrive(player, screen).hold(key, ms).wait(2000)), short);
      },
      20,
    );
  });
}

test('without holds, any two buttons that overlap are the pause and nothing else', async () => {
  const player = await switchOn();
  const pair = fc.shuffledSubarray([...'abxy'], { minLength: 2, maxLength: 2 });
  const anyTime = fc.constantFrom(15, 60, 700);
  await always(
    [anyScreen, pair, fc.boolean(), fc.tuple(anyTime, anyTime, anyTime)],
    (screen, keys, isRolled, [before, together, after]) => {
      const untouched = outcome(arrive(player, screen));
      const [leaving, staying] = isRolled ? keys : keys.toReversed();
      for (const [key, down, ms] of [
        [keys[0], true, before],
        [keys[1], true, together],
        [leaving, false, after],
        [staying, false, 25],
      ]) {
        player.handheld.key(key, down);
        player.wait(ms);
      }
      reads(player, /Paused.* \} Resume/);
      assert.equal(outcome(player.choose('Resume')), untouched);
    },
    40,
  );
});

test('without holds, no help or label says to hold anything', async () => {
  const player = await switchOn();
  function readPages() {
    for (let page = 0; page < 20 && player.status.dialog && !player.find('Paused'); page++, player.tap('b'))
      assert.not.match(player.text, /\bhold(ing)?\b/i);
  }
  for (const quickKeys of [false, true]) {
    player.startWith({ holds: false, quickKeys }).tap('y');
    readPages();
    for (const game of ['today', 'bee', 'wordle']) {
      lacks(player.open(game), 'hold', 'Hold');
      player.pause().choose('Help');
      readPages();
    }
  }
});

test.run();
