import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { shows } from '../../support/expect.ts';
import { DISPLAY_PACK, DISPLAY_PACK_2, EACH_SCREEN } from '../../support/firmware.ts';
import { switchOn } from '../../support/player.ts';
import { drawsWholeTexts } from '../../support/whole-text.ts';
import { guessAll, numberOf } from './wordle-player.ts';

const PAGES = [
  ...EACH_SCREEN,
  BOARDS.find(({ id }) => id === 'pico-explorer'),
  { ...DISPLAY_PACK, id: 'rail', layout: 'column' },
  { ...DISPLAY_PACK_2, id: 'wide-rail', layout: 'column' },
];
const STATISTICS = { played: 9998, streak: 9998, bestStreak: 9998, wins: [0, 0, 9998, 0, 0, 0] };

function savesFor(settings) {
  const round = { number: numberOf('kväll', 'sv'), answer: 'KV[LL', hard: true, guesses: [], typed: '' };
  return [
    `settings|1|0||${JSON.stringify({ language: 'sv', ...settings })}`,
    `wordle-sv|2|1||${JSON.stringify({ round, waiting: [], dealt: 1, hard: true, statistics: STATISTICS })}`,
  ];
}

for (const board of PAGES) {
  test(`every screen of Wordle is whole on the ${board.id}, in both sizes and schemes`, async () => {
    const player = (await switchOn(board)).install('sv');
    for (const [largeText, contrast] of [
      [false, true],
      [true, false],
      [true, true],
    ]) {
      const draws = (act) => drawsWholeTexts(player, act, largeText ? 14 : 0).join(' ');
      player.call('restore', savesFor({ largeText, contrast }));
      assert.match(
        draws(() => player.open('wordle')),
        /#\d+( hard|\*)/,
      );
      player.hold('y');
      player.tap('a');
      draws(() => player.tap('b'));
      guessAll(player.tap('y'), 'björn', 'många', 'ström', 'fjäll');
      assert.match(
        draws(() => player.call('guess', 'skola')),
        /Letter.*must.*be/,
      );
      guessAll(player, 'kväll');
      shows(player, 'KVÄLL');
      assert.match(
        draws(() => player.tap('a')),
        'BJ\\RN',
      );
      player.tap('y');
      assert.match(
        draws(() => player.tap('y')),
        '9999',
      );
      draws(() => player.tap('b'));
    }
  });
}

test.run();
