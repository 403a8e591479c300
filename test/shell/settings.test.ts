import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { packageVersion } from '../../scripts/root.ts';
import { savesOn } from '../../scripts/soak/save-area.ts';
import { guess } from '../games/bee/bee-player.ts';
import { has, lacks, looksLike, shows } from '../support/expect.ts';
import { DISPLAY_PACK, EACH_SCREEN, WAVESHARE } from '../support/firmware.ts';
import { switchOn } from '../support/player.ts';

const WITH_BUZZER = { ...DISPLAY_PACK, buzzer: 0 };

const goTo = (player, label) => player.open('launcher').open('settings').pointAt(label);

const change = (player, label) => goTo(player, label).choose(label);

test('every setting survives a power cycle', async () => {
  const player = (await switchOn(WITH_BUZZER)).install('fr');
  const before = player.open('settings').status;
  for (const label of [
    'Brightness',
    'High contrast',
    'Wordle',
    'Hold time',
    'LED',
    'Sound',
    'Use holds',
    'Quick keys',
    'Letters',
    'Bees',
    'Large text',
    'Turn over',
  ])
    change(player, label);
  const after = player.status;
  assert.equal(
    Object.keys(before).filter((name) => before[name] === after[name]),
    ['game', 'edition', 'greeted', 'dialog'],
  );
  assert.equal(player.reboot().open('settings').status, after);
});

test('brightness has five levels, none dark, and comes back at power-on', async () => {
  const player = goTo(await switchOn(), 'Brightness');
  const levels = [1, 2, 3, 4, 5, 6, 7].map(() => player.tap('b').handheld.backlight);
  assert.equal([new Set(levels).size, Math.min(...levels) > 0, Math.max(...levels)], [5, true, 1]);
  assert.is(player.reboot().handheld.backlight, levels.at(-1));
});

test('the LED and the buzzer answer a guess until they are turned off', async () => {
  const player = await switchOn(WITH_BUZZER);
  const signals = () => {
    player.open('bee').call('guess', 'no');
    return [player.led, player.handheld.tone > 0, player.wait(2000).handheld.tone];
  };
  assert.equal(signals(), ['red', true, 0]);
  change(player, 'LED');
  assert.equal(signals(), ['', true, 0]);
  change(player, 'Sound');
  assert.equal(signals(), ['', false, 0]);
});

test('a board is not offered settings for parts that it lacks', async () => {
  const player = (await switchOn(WAVESHARE)).open('settings');
  lacks(player, 'LED', 'Sound');
  shows(player.tap('x'), 'Reset');
  lacks(player, 'LED', 'Sound');
});

test('a longer hold time makes a slow press a tap', async () => {
  const player = change(await switchOn(), 'Hold time');
  const { holdMs } = player.status;
  assert.is(
    player
      .open('wordle')
      .hold('b', holdMs - 50)
      .wait(50).status.typed.length,
    1,
  );
  shows(player.hold('b', holdMs + 50), 'Not enough letters');
});

test('turned over, the corner buttons keep their places under the thumbs', async () => {
  const [upright, turned] = [await switchOn(), change(await switchOn(), 'Turn over').reboot()];
  assert.is(turned.handheld.panel.turned, !upright.handheld.panel.turned);
  const page = (player) => player.picture.slice(13 * 240, -13 * 240).join();
  for (const player of [upright, turned]) guess(player.open('bee', 'constri'), 'coin', 'icon');
  upright.tap('b a b a b x x x b y');
  turned.tap('x y x y x b b b x a');
  assert.ok(page(turned) === page(upright));
  const corners = [
    { right: 16, bottom: 13 },
    { left: 224, bottom: 13 },
    { right: 16, top: 122 },
    { left: 224, top: 122 },
  ];
  const labels = (player) => corners.map((corner) => [...'ABXY'].find((name) => player.find(name, corner))).join('');
  assert.equal([labels(upright), labels(turned)], ['YBXA', 'AXBY']);
  shows(turned.hold('a x'), 'Paused');
});

test('turned over, the joystick follows and the hints move beside their buttons', async () => {
  const [upright, turned] = [await switchOn(WAVESHARE), change(await switchOn(WAVESHARE), 'Turn over')];
  upright.open('wordle', 1).tap('right press down press left left press up b y b');
  turned.open('wordle', 1).tap('left press up press right right press down b y b');
  assert.equal(turned.wait(50).status, upright.wait(50).status);
  const [before, after] = [upright, turned].map((player) => player.find('Delete'));
  assert.equal([before.x > 180, before.y > 180, after.x < 60, after.y < 60], [true, true, true, true]);
});

test('reset asks first, then erases games and settings for good', async () => {
  const player = await switchOn();
  const { handheld } = player;
  const bright = handheld.backlight;
  player.open('bee', 'constri').call('guess', 'coin');
  change(player, 'Brightness');
  change(player, 'Reset').choose('Everything').tap('b').choose('Everything').tap('y y');
  has(player.open('bee').status, { found: ['coin'] });
  shows(change(player, 'Reset').choose('Everything', 'Erase').reboot(), 'Which is easier to read?');
  assert.equal([player.call('saves'), handheld.backlight], [[], bright]);
});

test('each game can be reset alone', async () => {
  const player = await switchOn();
  player.call('restore', ['pong|1|0|Best 30|30', 'snake|1|0|Best 7|7']);
  shows(change(player, 'Reset'), 'Pong', 'Snake');
  lacks(player, 'Wordle');
  assert.equal(player.choose('Pong', 'Erase').reboot().call('saves'), ['snake|1|0|Best 7|7']);
});

test('the first start offers Large text, once', async () => {
  const player = await switchOn();
  savesOn(player.handheld.flash).replace([]);
  assert.is(player.reboot().find('Large text').capHeight, 14);
  assert.is(player.choose('Large text').reboot().find('Wordle').capHeight, 14);
});

test('turned over, every sentence names the buttons as they are marked', async () => {
  const player = (await switchOn()).startWith({ turned: true });
  shows(player.tap('a'), 'B and Y choose');
  shows(player.open('pong'), 'Pause: A+X');
});

test('the hardware test has a one-pixel border, pure colours and an answer to every key', async () => {
  for (const board of EACH_SCREEN) {
    const player = change(await switchOn(board), 'Hardware test');
    const { width, height } = board.screen;
    const { picture } = player;
    const depth = (at) =>
      Math.min(at % width, width - 1 - (at % width), Math.floor(at / width), height - 1 - Math.floor(at / width));
    assert.ok(picture.every((colour, at) => depth(at) > 1 || colour === (depth(at) ? 0 : 0xffff)));
    assert.ok([0xf800, 0x07e0, 0x001f].every((colour) => picture.includes(colour)));
    for (const key of Object.keys({ ...board.buttons, ...board.joystick })) {
      const ground = () =>
        player.find({ up: '~', down: '\x7f', left: '{', right: '}', press: '\x1e' }[key] ?? key.toUpperCase(), {
          top: (height * 0.4) | 0,
          bottom: (height * 0.8) | 0,
        }).ground;
      const untried = ground();
      player.tap(key);
      assert.is.not(ground(), untried, `${key} on the ${board.id}`);
    }
    const lights = new Set([1, 2, 3, 4].map(() => player.wait(1000).led));
    assert.equal([...lights].sort(), board.led ? ['blue', 'green', 'red', 'red+green+blue'] : ['']);
    const back = player.hold('y').picture;
    looksLike(goTo(player, 'Hardware test'), back);
  }
});

test('the about screen has the version and the credits of the word lists', async () => {
  shows(change(await switchOn(), 'About'), `Version ${packageVersion()}`, 'SCOWL');
});

test.run();
