import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { buttonsOf, printedMark } from '../../../devices/boards/board.ts';
import { parseBoardFile } from '../../../devices/boards/board-file.ts';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { Emulator } from '../../../devices/emulator/emulator.ts';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { keyPins } from '../../../devices/virtual/wiring.ts';
import { findGames } from '../../../scripts/build/games.ts';
import { Colour } from '../../../src/draw/colours.ts';
import { createRandom } from '../../../src/random.ts';
import { DISPLAY_PACK, DISPLAY_PACK_2, WAVESHARE } from '../../support/firmware.ts';
import { switchOn } from '../../support/player.ts';

const test = suite('boards');
const onEmulator = emulatorAvailable('boards') ? test : test.skip;

const fromFile = (name, board) => parseBoardFile(JSON.stringify({ ...board, id: null }), name);
const builtIn = (id) => BOARDS.find((board) => board.id === id);

const NO_CS = fromFile('no-cs', {
  ...WAVESHARE,
  screen: { ...WAVESHARE.screen, cs: null },
  joystick: { ...WAVESHARE.joystick, press: null },
  layout: 'corners',
});
const OWN = [
  NO_CS,
  fromFile('small-column', { ...DISPLAY_PACK, layout: 'column' }),
  fromFile('wide-column', { ...DISPLAY_PACK_2, layout: 'column' }),
];

/** The button whose mark stands nearest to a label, as a player would read it off the glass. */
function buttonBeside(player, label) {
  const { x, y } = player.find(label);
  const { board } = player.handheld;
  const line = { top: Math.max(0, y - 3), bottom: y + 14 };
  const areas = [
    { ...line, left: x - 18, right: x },
    { ...line, left: x + 16, right: x + 52 },
    { top: Math.max(0, y - 18), bottom: y, left: x, right: x + 40 },
  ];
  const isBadge = (mark) => areas.some((area) => player.find(mark, area)?.colour === Colour.Black);
  const badges = buttonsOf(board).filter((button) => isBadge(printedMark(board, button)));
  assert.is(badges.length, 1, `${label} on the ${board.id} has the badges ${badges}`);
  return badges[0];
}

test('either way up, the button that a label names does what it says', async () => {
  for (const board of [...BOARDS, ...OWN]) {
    for (const turned of [false, true]) {
      const player = (await switchOn(board)).startWith({ turned }).open('pong');
      player.tap(buttonBeside(player, 'Back')).wait(100);
      assert.is(player.status.game, 'launcher', board.id);
      player.open('pong').tap(buttonBeside(player, 'Play')).wait(100);
      assert.is(player.status.stage, 'play', board.id);
    }
  }
});

test('with two buttons, the joystick does what the other two would, either way up', async () => {
  for (const turned of [false, true]) {
    const player = (await switchOn(builtIn('waveshare-lcd-1.14'))).startWith({ turned }).open('pong');
    assert.ok(player.tap(turned ? 'left' : 'right').wait(100).status.dialog, 'Help is on the next button');
    assert.ok(player.tap('y b').wait(100).pause().find('Resume'));
  }
});

test('every game takes every key on every board, in both text sizes, and draws only on the glass', async () => {
  const random = createRandom(1);
  const games = await findGames();
  for (const board of [...BOARDS.slice(4), ...OWN]) {
    const keys = Object.keys(keyPins(board));
    const player = await switchOn(board);
    for (const largeText of [false, true]) {
      player.startWith({ largeText });
      for (const { id } of games) {
        player.open(id).tap('b');
        for (let count = 0; count < 12; count++) player.hold(keys[random.below(keys.length)], count % 4 ? 30 : 600);
        const { panel, console } = player.handheld;
        assert.equal([panel.violations, panel.pixelsOffGlass, console], [[], 0, ''], `${id} on the ${board.id}`);
      }
    }
  }
});

onEmulator('a portrait panel, a pad that uses GP22, and a panel with no CS work on the real runtime', async () => {
  for (const board of [builtIn('picosystem'), NO_CS]) {
    const player = await switchOn(board, { Kind: Emulator, skipIdle: true });
    assert.is(player.tap('right right left b').wait(600).status.game, 'bee');
    assert.ok(player.pause().wait(100).find('Resume'));
    assert.equal([player.handheld.panel.violations, player.handheld.panel.pixelsOffGlass], [[], 0]);
  }
});

test.run();
