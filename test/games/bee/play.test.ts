import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { has, lacks, looksLike, shows } from '../../support/expect.ts';
import { DISPLAY_PACK, EACH_SCREEN, WAVESHARE } from '../../support/firmware.ts';
import { difference } from '../../support/glass.ts';
import { switchOn } from '../../support/player.ts';
import { scanBee } from '../../support/word-lists.ts';
import { BUTTONS, fromMenu, guess, hiveOrder, JOYSTICK, openBee, readHive, speller } from './bee-player.ts';

for (const [name, board, keys] of [
  ['four buttons', DISPLAY_PACK, BUTTONS],
  ['the joystick', WAVESHARE, JOYSTICK],
]) {
  test(`a whole Bee is won with ${name} alone, which offers a new one`, async () => {
    const player = (await switchOn(board)).tap(keys.right).tap(keys.choose);
    const { letters } = player.status;
    const words = scanBee(letters);
    const spell = speller(player, keys);
    for (const word of words) {
      spell(word).hold(keys.choose);
      if (player.status.question || player.find('GENIUS')) player.tap('y');
    }
    has(player.status, { game: 'bee', rank: 'Queen Bee' });
    shows(player.tap(keys.choose), 'QUEEN BEE');
    player.wait(1500).tap(keys.choose);
    assert.is.not(player.status.letters, letters);
    has(player.status, { found: [], score: 0 });
    assert.is(player.handheld.console, '');
  });
}

test('every glass shows large letters with the key marked, the score, the count and the rank', async () => {
  for (const board of EACH_SCREEN) {
    const player = await openBee(board);
    for (const word of ['coin', 'scoot', 'sonic', 'costs', 'cotton']) player.call('guess', word);
    has(player.status, { letters: 'constri', total: 62, score: 22 });
    shows(player, '22', 'Moving Up');
    const hive = readHive(player.tap('a'));
    assert.ok(hive.every(({ capHeight }) => capHeight >= 18));
    assert.equal(
      hive.filter(({ ground }) => ground === hive[3].ground).map(({ letter }) => letter),
      ['c'],
    );
  }
});

test('each verdict has its message for a while, and the LED echoes it', async () => {
  const player = await openBee();
  player.call(
    'restore',
    player.call('saves').map((save) => save.replace('"taught"', '"wasOffered":true,"taught"')),
  );
  const spell = speller(player.open('bee'));
  const lights = {};
  for (const [word, message] of [
    ['coin', 'Found! +1'],
    ['constricts', 'Pangram! +17'],
    ['constrict', 'Buzzword! +19'],
    ['sirocco', 'Bonus word! +7'],
    ['coin', 'Already found'],
    ['cot', 'Too short'],
    ['torn', 'Missing key letter'],
    ['cocc', 'Not a word'],
  ]) {
    spell(word).hold('b');
    lights[message] = player.led;
    shows(player.wait(800), message);
    lacks(player.wait(3300), message);
    player.tap('y '.repeat(player.status.typed.length));
    assert.is(player.led, '');
  }
  const colours = Object.values(lights);
  assert.equal([colours[0], ...colours.slice(5)], ['green', 'red', 'red', 'red']);
  assert.is(new Set(colours.slice(0, 6).filter(Boolean)).size, 6);
});

test('a refused word stays to be mended, and its message gives way to the next key', async () => {
  const player = await openBee();
  const spell = speller(player);
  shows(spell('coi').hold('b'), 'Too short');
  lacks(spell('n').wait(100), 'Too short');
  has(player.hold('b').status, { found: ['coin'] });
});

test('the next rank is named with its points, a new one is marked, and Genius is celebrated', async () => {
  const player = guess(await openBee(), 'coin');
  const { points } = player.status;
  shows(player.wait(4200), `${Math.round(points / 50) - 1} points to Good Start`);
  shows(guess(player, 'constrict').wait(1200), 'New rank: Good Start!');
  const words = scanBee('constri');
  while (player.status.rank !== 'Genius') guess(player, words.pop());
  shows(player, 'GENIUS', player.status.goal);
  player.call('type', `\n${words[0]}\n`);
  assert.ok(player.status.found.includes(words[0]));
});

test('Enter twice on the last word leaves the victory up, and two new Bees keep the win', async () => {
  const player = guess(await openBee(), ...scanBee('constri').slice(1));
  player.call('type', `${scanBee('constri')[0]}\n\n`);
  shows(player.wait(2000), 'QUEEN BEE');
  assert.is.not(player.tap('y').hold('x').hold('x').status.letters, 'constri');
  assert.is(player.open('bee', 'constri').status.rank, 'Queen Bee');
});

test('without holds, slow presses are taps, OK enters the word, and Y shows the finds', async () => {
  const player = await openBee(DISPLAY_PACK, { holds: false });
  player.call('type', 'coi');
  player.tap('x x').hold('b', 900).tap('x x x');
  has(player.status, { found: [] });
  has(player.hold('b', 900).status, { found: ['coin'] });
  shows(player.tap('y'), '1 of 62 words', 'coin');
});

test('the first Bee teaches its controls until she has entered a word, and then never again', async () => {
  const player = (await switchOn()).open('bee', 'constri');
  shows(player.hold('a'), 'X and A move');
  shows(player.wait(5000).tap('a x'), 'B adds the letter');
  shows(player.tap('b'), 'Y deletes a letter');
  shows(player.tap('b'), 'Always use the yellow letter');
  shows(player.tap('b'), 'Use four letters or more');
  shows(player.tap('b').tap('a x '.repeat(10)).hold('a'), 'Hold B to enter the word');
  shows(player.hold('b').wait(4500), 'Hold B to enter the word');
  shows(player.reboot(), 'X and A move');
  lacks(guess(player, 'coin').reboot().open('bee', 'new'), 'X and A move');
  lacks(await openBee(), 'X and A move');
});

test('X and A wrap round the letters', async () => {
  const player = await openBee();
  const start = player.picture;
  looksLike(player.tap('a a a a a a a'), start);
  const last = player.tap('a a a').picture;
  looksLike(player.tap('x x x x x x x'), last);
});

test('the joystick goes up and down the honeycomb, and back to where it was', async () => {
  const player = await openBee(WAVESHARE);
  for (const _ of [0, 1, 2, 3, 4, 5, 6]) {
    const start = player.tap('right').picture;
    assert.ok(difference(player.tap('up').picture, start, 1));
    looksLike(player.tap('down'), start);
    looksLike(player.tap('down up'), start);
  }
});

test('Y deletes a letter, also when there is none, and a guess stops at 15 letters', async () => {
  const player = (await openBee()).tap('y y');
  const spell = speller(player);
  spell('coins').tap('y').hold('b');
  spell('corn'.padEnd(20, 'n')).tap('y '.repeat(11)).hold('b');
  assert.equal(player.status.found, ['coin', 'corn']);
});

test('holding A shuffles, with the key in the middle and the guess kept', async () => {
  const player = (await openBee()).tap('b');
  const before = hiveOrder(player);
  const after = hiveOrder(player.hold('a', 2000));
  assert.is.not(after, before);
  assert.is(after[3], 'c');
  speller(player)('oin').hold('b');
  assert.equal(player.status.found, ['coin']);
});

test('holding X starts a new Bee, and asks first only if there are finds', async () => {
  const player = await openBee();
  assert.is.not(player.hold('x').status.letters, 'constri');
  player.open('bee', 'constri').call('guess', 'coin');
  shows(player.hold('x'), 'New Bee?');
  player.tap('b').hold('x').tap('y');
  has(player.status, { letters: 'constri', found: ['coin'] });
  player.hold('x').choose('New Bee');
  assert.is.not(player.status.letters, 'constri');
  assert.equal(player.status.found, []);
  has(fromMenu(player, 'Undo new Bee').status, { letters: 'constri', found: ['coin'] });
});

test("a computer's keyboard is taken whole", async () => {
  const player = await openBee();
  player.call('type', 'acorn\n');
  shows(player, 'Wrong letters');
  player.call('type', '\b\b\b\b\bCóins\b\n1');
  shows(player, 'Wrong letters');
  has(player.status, { found: ['coin'] });
  assert.is(player.call('guess', ' SCÖOT '), 'Found! +5');
});

test('two power-ons give different Bees, and so does the time of the first press', async () => {
  const firstBee = async (seed, ms) =>
    (await switchOn(DISPLAY_PACK, { seed })).reboot().wait(ms).tap('a b').status.letters;
  const [one, same, ...others] = [
    await firstBee(1, 0),
    await firstBee(1, 0),
    await firstBee(2, 0),
    await firstBee(1, 7),
  ];
  assert.is(one, same);
  assert.is(new Set([one, ...others]).size, 3);
});

test.run();
