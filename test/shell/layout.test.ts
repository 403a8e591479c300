import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../devices/boards/boards.ts';
import { switchOn } from '../support/player.ts';
import { drawsWholeTexts } from '../support/whole-text.ts';

const SHAPES = ['pico-display', 'pico-display-2', 'waveshare-lcd-1.3', 'pico-explorer'];
const BEST = ['pong', 'snake', 'memory', 'invaders'].map((game) => `${game}|1|0|Best 123450|123450`);

for (const board of BOARDS.filter(({ id }) => SHAPES.includes(id))) {
  for (const largeText of [false, true]) {
    test(`the shell's screens have no clipped text on the ${board.id}${largeText ? ', in Large text' : ''}`, async () => {
      const player = (await switchOn(board)).install('pt');
      const settings = { largeText, language: 'pt', holdMs: 750, contrast: largeText };
      player.call('restore', [`settings|1|0||${JSON.stringify(settings)}`, ...BEST]);
      const check = (...request) => drawsWholeTexts(player, () => player.call(...request), largeText ? 14 : 0);
      /** Checks a menu with the cursor on each item, as drawn on the way back from a pause. */
      function walk(moves) {
        const texts = [];
        for (let move = 0; move < moves; move++) {
          player.call('press', 'a');
          player.call('pause');
          texts.push(...check('press', 'y'));
        }
        return texts;
      }

      for (const game of ['pong', 'invaders', 'settings']) {
        player.open(game);
        check('open', 'launcher');
      }
      check('press', 'y');
      const texts = [...check('open', 'settings'), ...walk(15)];
      for (const label of ['High contrast', 'Portugu', 'Hardware test'])
        assert.ok(
          texts.some((text) => text.startsWith(label)),
          label,
        );
      check('pause');
      player.call('press', 'a');
      check('press', 'b');
      for (const back of [1, 2, 3]) {
        player.open('launcher').open('settings');
        for (let move = 0; move < back; move++) player.call('press', 'x');
        check('press', 'b');
        if (back < 3) check('press', 'b');
      }
    });
  }
}

test.run();
