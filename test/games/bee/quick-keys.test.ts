import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { printedMark } from '../../../devices/boards/board.ts';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { readPhrases } from '../../../devices/virtual/phrases.ts';
import { Sign } from '../../../src/draw/characters.ts';
import { Colour } from '../../../src/draw/colours.ts';
import { always, has, lacks, reads, shows } from '../../support/expect.ts';
import { DISPLAY_PACK } from '../../support/firmware.ts';
import { switchOn } from '../../support/player.ts';
import { guess, openBee, speller } from './bee-player.ts';

const ROLES = { [Sign.Up]: 'up', [Sign.Down]: 'down', [Sign.Left]: 'left', [Sign.Right]: 'right', [Sign.Dot]: 'press' };
const STAND_INS = { left: 'x', right: 'a' };

/** The key that a person would press for a mark on the glass. */
function keyMarked(player, mark) {
  const { board } = player.handheld;
  const role = ROLES[mark];
  if (role) return player.keysFor(role) || player.keysFor(STAND_INS[role]);
  return Object.keys(board.buttons).find((button) => printedMark(board, button) === mark);
}

const keysMarked = (player, marks) => [...marks].map((mark) => keyMarked(player, mark)).join(' ');

/** The keys shown under each letter of the hive. The field must be empty. */
function codesOnGlass(player) {
  const phrases = readPhrases(player.handheld.panel);
  const centre = ({ left, right }) => (left + right) / 2;
  return Object.fromEntries(
    [...player.status.letters].map((letter) => {
      const cell = phrases.find(
        ({ text, ground }) => text === letter.toUpperCase() && [Colour.Slate, Colour.Honey].includes(ground),
      );
      const code = phrases.find((other) => other.middle > cell.middle && Math.abs(centre(other) - centre(cell)) < 6);
      return [letter, keysMarked(player, code.text)];
    }),
  );
}

const tapsFor = (codes, word) => [...word].map((letter) => codes[letter]).join(' ');

const anyWord = fc.string({ unit: fc.constantFrom(...'constri'), maxLength: 8 });

for (const board of BOARDS) {
  test(`on the ${board.id} the codes on the glass spell any word, and the lesson tells how to enter it`, async () => {
    const player = await switchOn(board);
    for (let flags = 0; flags < 8; flags++) {
      const [turned, holds, largeText] = [1, 2, 4].map((bit) => !!(flags & bit));
      player.startWith({ quickKeys: true, turned, holds, largeText }).open('bee', 'constri');
      const codes = codesOnGlass(player);
      await always(
        [anyWord],
        (word) => {
          assert.is(player.tap(tapsFor(codes, word)).status.typed, word);
          player.call('type', '\b'.repeat(word.length));
        },
        2,
      );
      const { text } = player.tap(tapsFor(codes, 'constrict'));
      if (holds) player.hold(keysMarked(player, text.match(/Hold (.) to enter/)[1]));
      else player.tap(keysMarked(player, text.match(/(.) then (.) enters/).slice(1)));
      has(player.status, { found: ['constrict'], typed: '' });
    }
    assert.is(player.handheld.console, '');
  });
}

test('a code goes by its place, so it is the same in any Bee and after any letters', async () => {
  const player = await openBee(DISPLAY_PACK, { quickKeys: true });
  const row = () => player.text.match(/( [ABX]{1,2}){7} /g).at(-1);
  const first = row();
  player.call('type', 'cocc');
  assert.is(row(), first);
  player.open('bee', 'eginort');
  assert.is(row(), first);
});

test('Y takes back half a code, and leaves the word', async () => {
  const player = await openBee(DISPLAY_PACK, { quickKeys: true });
  has(player.tap('b x y b').status, { typed: 'cc' });
});

test('quick keys are offered once, after a few finds, and a hasty press keeps the cursor', async () => {
  const player = await openBee();
  const spell = speller(player);
  for (const word of ['coin', 'icon', 'corn']) assert.not(spell(word).hold('b').status.dialog);
  shows(spell('cost').hold('b'), 'Try quick keys?');
  player.tap('b').reboot();
  has(speller(player)('scoot').hold('b').status, { dialog: undefined, score: 9 });
  has(player.open('settings').status, { quickKeys: false });
});

test('accepting them starts their own lesson, which a word ends for good', async () => {
  const player = guess(await openBee(), 'coin', 'icon', 'corn');
  speller(player)('cost').hold('b').choose('Try them');
  shows(player.reboot(), 'Press the buttons under a letter');
  const codes = codesOnGlass(player);
  shows(player.tap('x'), 'Now its second button');
  player.tap('y').tap(tapsFor(codes, 'scoot')).hold('b');
  lacks(player.reboot(), 'Press the buttons under a letter');
  has(player.open('settings').status, { quickKeys: true });
});

for (const [way, settings, clear, recall] of [
  ['the cursor', {}, (player) => player.hold('y'), (player) => player.tap('y')],
  ['quick keys', { quickKeys: true }, (player) => player.hold('y'), (player) => player.tap('y')],
  ['the cursor and no holds', { holds: false }, (player) => player.tap('x x x x b'), (player) => player.tap('x b')],
  [
    'quick keys and no holds',
    { quickKeys: true, holds: false },
    (player) => player.tap('x y'),
    (player) => player.tap('a y'),
  ],
]) {
  test(`with ${way}, one action clears the field and one brings back her last word`, async () => {
    const player = guess(await openBee(DISPLAY_PACK, settings), 'coin', 'sirocco');
    player.call('type', 'scoot');
    has(clear(player).status, { typed: '', dialog: undefined });
    has(recall(player).status, { typed: 'sirocco', found: ['coin'] });
  });
}

test('one Y too many after deleting a word does not bring the last one back', async () => {
  const player = guess(await openBee(), 'coin');
  has(player.tap('b b y y y').status, { typed: '' });
  has(player.wait(1000).tap('y').status, { typed: 'coin' });
});

test('the smallest glass shows her latest finds, and a hint while she spells', async () => {
  const player = guess(await openBee(), 'coin', 'sonic');
  const hint = player.call('guess', '-hint');
  reads(player.wait(4500).tap('b'), 'sonic coin');
  reads(player.tap('b b b b b b b b'), `Hint: ${hint}`);
});

test.run();
