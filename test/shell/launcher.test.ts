import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { has, looksLike, shows } from '../support/expect.ts';
import { EACH_SCREEN, WAVESHARE } from '../support/firmware.ts';
import { switchOn } from '../support/player.ts';
import { scanBee } from '../support/word-lists.ts';

const TITLES = ['Today', 'Bee', 'Wordle', 'Pong', 'Snake', 'Memory', 'Invaders', 'Settings'];

test('the first power-on shows the launcher, with every game', async () => {
  for (const board of EACH_SCREEN) {
    const player = await switchOn(board);
    assert.equal(player.status, { game: 'launcher' });
    assert.ok(player.handheld.backlight > 0);
    shows(player, ...TITLES);
  }
});

test('A steps through the games, B opens the marked one, and leaving comes back to it', async () => {
  const player = await switchOn();
  const start = player.picture;
  const opened = new Set();
  for (let step = 0; step < TITLES.length; step++) {
    const marked = TITLES.filter((title) => player.find(title).ground);
    assert.equal(
      [player.tap('b').status.game],
      marked.map((title) => title.toLowerCase()),
    );
    opened.add(marked[0]);
    assert.is(player.pause().choose('Launcher').status.game, 'launcher');
    player.tap('a');
  }
  assert.is(opened.size, TITLES.length);
  looksLike(player.startWith({}), start);
  assert.is(player.tap('x b').status.game, 'settings');
});

test('the joystick moves through the grid and opens a game', async () => {
  const player = await switchOn(WAVESHARE);
  const marked = () => TITLES.map((title) => player.find(title)).find(({ ground }) => ground);
  const start = marked();
  player.tap('down');
  assert.ok(marked().y > start.y && Math.abs(marked().x - start.x) < 25);
  assert.is(player.tap('up right press').status.game, 'bee');
});

test('later power-ons resume the word game last played, until it is finished', async () => {
  const player = (await switchOn()).reboot();
  assert.is(player.status.game, 'launcher');
  player.open('wordle').call('guess', 'fuzzy');
  player.open('bee', 'constri').call('guess', 'coin');
  has(player.reboot().status, { game: 'bee', letters: 'constri', found: ['coin'] });
  shows(player.open('launcher'), '1/62', '1/6');
  has(player.open('wordle').wait(200).open('snake').reboot().status, { game: 'wordle', guesses: ['fuzzy'] });
  player.startWith({}).open('bee', 'constri');
  for (const word of scanBee('constri')) player.call('guess', word);
  assert.is(player.reboot().status.game, 'launcher');
});

test.run();
