import { readFileSync } from 'node:fs';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { parseBoardFile } from '../../../devices/boards/board-file.ts';
import { BOARDS, EACH_SCREEN } from '../../../devices/boards/boards.ts';
import { refuses } from '../../support/expect.ts';
import { switchOn } from '../../support/player.ts';

const test = suite('board files');
const EXAMPLE = readFileSync('devices/boards/lipo-joystick.json', 'utf8');

function changed(change) {
  const file = JSON.parse(EXAMPLE);
  for (const [path, value] of Object.entries(change)) {
    const [group, field] = path.split('.');
    if (field) file[group][field] = value;
    else file[group] = value;
  }
  return JSON.stringify(file);
}

const plain = (value) => JSON.parse(JSON.stringify(value));

const refusesFile = (json, wanted) => refuses(() => parseBoardFile(json, 'mine'), wanted);

test('the example boots, and its joystick opens a game', async () => {
  const player = await switchOn(parseBoardFile(EXAMPLE, 'lipo-joystick'));
  assert.is(player.call('about').board, 'lipo-joystick');
  assert.is(player.tap('right press').wait(500).status.game, 'bee');
});

test('every built-in board that holds a Pico can be written as a file', () => {
  for (const board of BOARDS.filter(({ id }) => id !== 'picosystem')) {
    const json = JSON.stringify({ ...board, screen: { ...board.screen, spi: undefined }, id: undefined });
    assert.equal(plain(parseBoardFile(json, 'My Board (2)')), { ...board, id: 'my-board-2' });
  }
});

test('what a file leaves out follows the first built-in board with that screen', () => {
  for (const board of EACH_SCREEN) {
    const json = JSON.stringify({ ...board, screen: { ...board.screen, turned: undefined }, id: null, layout: null });
    assert.equal(plain(parseBoardFile(json, 'mine')), { ...board, id: 'mine' });
  }
  assert.equal(parseBoardFile(changed({ battery: { cells: 'AA' } }), 'mine').battery, {
    sense: 29,
    usb: 24,
    cells: 'aa',
  });
});

test('a name in any script builds', async () => {
  const board = parseBoardFile(changed({ name: ' Göran’s\t👩‍🔧 "$&" ' }), 'mine');
  assert.is(board.name, 'Göran’s 👩‍🔧 "$&"');
  assert.is((await switchOn(board)).status.game, 'launcher');
});

test('null means not wired', () => {
  const board = parseBoardFile(changed({ led: null, buzzer: null, 'screen.backlight': null }), 'mine');
  assert.equal([board.led, board.buzzer, board.screen.backlight], [undefined, undefined, undefined]);
});

test('a file named after a built-in board does not pass for it', () => {
  assert.is(parseBoardFile(EXAMPLE, 'pico-display').id, 'my-pico-display');
  refusesFile(changed({ id: 'pico-display' }), 'belongs to a built-in board');
});

for (const [change, wanted] of [
  [{ 'joystick.up': 12 }, 'buttons.a and joystick.up are both GP12'],
  [{ buzzer: 22 }, 'buzzer is GP22, which must stay free'],
  [{ 'screen.sck': 21 }, 'screen.sck is GP21, but on SPI 0 it must be GP2, GP6 or GP18'],
  [{ 'screen.mosi': 11 }, 'screen.mosi is GP11, but on SPI 0'],
  [{ 'screen.spi': 1 }, 'on SPI 1 it must be GP10 or GP14'],
  [{ 'battery.sense': 5 }, 'battery.sense is GP5, which cannot measure'],
  [{ 'led.red': 23 }, 'led.red is GP23, which is wired inside'],
  [{ 'buttons.a': 29, battery: undefined }, 'buttons.a is GP29, which is wired inside'],
  [{ 'led.red': 4, 'joystick.press': 9 }, 'screen.backlight (GP20) and led.red (GP4) share a PWM channel'],
  [{ buzzer: 9 }, 'led.blue (GP8) and buzzer (GP9) share a PWM slice'],
  [{ buzzer: 21 }, 'screen.backlight (GP20) and buzzer (GP21) share a PWM slice'],
  [{ buzer: 5, joystik: {} }, /buzer is no field here .*buzzer.*joystik is no field here/],
  [{ 'screen.backlite': 5 }, 'screen.backlite is no field here'],
  [{ 'buttons.y': undefined }, 'buttons.y is missing'],
  [{ 'buttons.y': 'GP15' }, 'buttons.y must be a GP number from 0 to 29, not "GP15"'],
  [{ 'buttons.y': 30 }, 'buttons.y must be a GP number'],
  [{ 'buttons.y': 1.5 }, 'buttons.y must be a GP number'],
  [{ led: 6 }, 'led must be an object, not 6'],
  [{ 'screen.width': 135, 'screen.height': 240 }, 'screen is 135x240, but the sizes are 240x135, 320x240, 240x240'],
  [{ 'buttons.a': undefined }, 'buttons.a is missing: give a and x'],
  [{ 'buttons.a': null, 'buttons.x': null, joystick: null }, 'leave both out and give a joystick'],
  [{ marks: { a: 'b' } }, 'two buttons are marked B'],
  [{ marks: { a: 'OK' } }, 'marks.a must be one letter or digit'],
  [{ 'screen.portrait': true }, 'only for a 240x240 screen'],
  [{ 'battery.cells': 'nimh' }, 'battery.cells must be "lithium" or "aa"'],
  [{ id: '../elsewhere' }, 'id must be'],
]) {
  test(`refuses: ${wanted}`, () => refusesFile(changed(change), wanted));
}

test('refuses what is not a JSON object', () => {
  refusesFile(EXAMPLE.slice(0, -5), 'not valid JSON');
  refusesFile(EXAMPLE.replace('24 }', '24, }'), /not valid JSON.*on line 8/);
  refusesFile('null', 'The file must be an object');
});

test('refuses a field given twice, of which JSON would keep the last', () => {
  refusesFile(EXAMPLE.replace('"buzzer": 10', '"buzzer": 11, "buzzer": 10'), 'buzzer is given twice');
});

test('refuses endless nesting in a field that a later one hides', () => {
  refusesFile(EXAMPLE.replace('{', `{"buzzer":${'['.repeat(7500)}${']'.repeat(7500)},`), 'nested too deeply');
});

test.run();
