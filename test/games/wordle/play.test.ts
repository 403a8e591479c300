import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { has, lacks, looksLike, shows } from '../../support/expect.ts';
import { DISPLAY_PACK, EACH_SCREEN, WAVESHARE } from '../../support/firmware.ts';
import { switchOn } from '../../support/player.ts';
import { sourceList } from '../../support/word-lists.ts';
import { FLIP_MS, guessAll, numberOf, openWordle, spellWithButtons, spellWithJoystick } from './hands.ts';
import { naiveMarks, wordsFor } from './words.ts';

const MISSES = ['crane', 'mould', 'fuzzy', 'vivid', 'jumpy', 'queue'];
const fitting = (guess) =>
  sourceList('wordle/en/answers').filter((word) => naiveMarks(guess, word) === naiveMarks(guess, 'those')).length;

for (const [name, board, spell, right, choose] of [
  ['four buttons', DISPLAY_PACK, spellWithButtons, 'a', 'b'],
  ['the joystick', WAVESHARE, spellWithJoystick, 'right', 'press'],
]) {
  test(`a whole Wordle is won with ${name}, and the next begins`, async () => {
    const player = (await switchOn(board)).tap(right).tap(choose);
    has(player.status, { game: 'wordle', state: 'starting', guesses: [], answer: null });
    const { number } = player.status;
    const guesses = ['fuzzy', 'geese', wordsFor('en').answer(number).toLowerCase()];
    const states = guesses.flatMap((word) => [
      spell(player, word).hold(choose).status.state,
      player.wait(FLIP_MS).status.state,
    ]);
    assert.equal(states, ['revealing', 'playing', 'revealing', 'playing', 'revealing', 'won']);
    has(player.status, { guesses, marks: guesses.map((word) => naiveMarks(word, guesses[2])) });
    assert.equal(player.status.statistics, { played: 1, streak: 1, bestStreak: 1, wins: [0, 0, 1, 0, 0, 0] });
    has(player.tap(choose).status, { state: 'starting', guesses: [], typed: '' });
    assert.is.not(player.status.number, number);
    assert.is(player.handheld.console, '');
  });
}

test('a loss shows the answer, the review and the statistics on every glass', async () => {
  for (const board of EACH_SCREEN) {
    const player = guessAll(await openWordle(board), ...MISSES);
    has(player.status, { state: 'lost', answer: 'those' });
    shows(player, 'THOSE');
    shows(player.tap('a'), 'CRANE', 'QUEUE', `${fitting('crane')}`, `of ${wordsFor('en').answerCount}`);
    shows(player.tap('y y'), 'Played', '0%', 'Streak', 'Best');
  }
});

test('a short or unknown word is refused with the reason, and stays to be mended', async () => {
  for (const board of EACH_SCREEN) {
    const player = await openWordle(board);
    player.call('type', 'cran');
    shows(player.hold('b'), 'Not enough letters');
    player.call('type', 'q');
    shows(player.hold('b'), 'Not in word list');
    has(player.status, { state: 'starting', guesses: [], typed: 'cranq' });
    lacks(player.wait(5100), 'Not in word list');
    player.call('type', 'x\be\n');
    assert.equal(player.status.guesses, ['crane']);
  }
});

test('tiles flip one by one, and no input during the flip alters the board', async () => {
  const [calm, busy] = [await openWordle(WAVESHARE), await openWordle(WAVESHARE)];
  for (const player of [calm, busy]) player.call('type', 'shoes\n');
  const groundOf = (letter) => calm.find(letter, { bottom: 26 })?.ground;
  const early = calm.wait(600) && [groundOf('H'), groundOf('E')];
  const late = calm.wait(FLIP_MS) && [groundOf('H'), groundOf('E')];
  assert.equal([early[0] === late[0], early[1] === late[1]], [true, false]);

  busy.tap('b y a x press left down').call('type', 'ab\b\n');
  assert.is(busy.hold('b').status.state, 'revealing');
  has(busy.wait(FLIP_MS).status, { state: 'playing', guesses: ['shoes'], typed: '' });
  looksLike(busy, calm.picture);
});

test('keys take the colours of their tiles, and never drop back', async () => {
  const player = guessAll(await openWordle(), 'shock');
  const grounds = (area) => [...'SHK'].map((letter) => player.find(letter, area).ground);
  const [tiles, keys] = [
    { right: 105, top: 13 },
    { left: 105, top: 31, bottom: 122 },
  ];
  const [misplaced, exact, absent] = grounds(tiles);
  assert.is(new Set([misplaced, exact, absent]).size, 3);
  guessAll(player, 'harsh');
  // The cursor may rest on any of them, and frames it.
  assert.equal(grounds(keys).slice(0, 2), [exact, exact]);
  assert.is.not(grounds(keys)[2], player.find('Q', keys).ground);
});

test('the cursor skips letters that continue no word, and a held button repeats', async () => {
  const player = await openWordle();
  player.call('type', 'sq');
  assert.is(player.tap('a a a b').wait(20).status.typed, 'squ');
  player.call('type', '\b\b\b');
  assert.is(player.tap('a b').wait(20).status.typed, 't');
  assert.match(player.tap('y').hold('x', 1000).tap('b').wait(20).status.typed, /^[a-p]$/);
});

test('a half-typed row survives a power cycle and the launcher', async () => {
  const player = spellWithButtons(guessAll(await openWordle(), 'crane'), 'mou');
  const { status, picture } = player;
  has(status, { guesses: ['crane'], typed: 'mou' });
  assert.equal(player.reboot().status, status);
  looksLike(player, picture);
  assert.equal(player.open('launcher').open('wordle').status, status);
  assert.equal(spellWithButtons(player, 'ld').hold('b').status.guesses, ['crane', 'mould']);
});

test('a win counts once, though the power goes during its flip', async () => {
  const player = await openWordle();
  player.call('guess', 'those');
  player.wait(300).reboot().open('wordle').wait(FLIP_MS).reboot().open('wordle');
  assert.is(player.status.state, 'won');
  has(player.status.statistics, { played: 1, streak: 1 });
});

test('hard mode is offered only before the first guess, and its refusal names the letter', async () => {
  const player = await openWordle();
  shows(player.hold('y'), 'Hard mode');
  guessAll(player.tap('b y'), 'shock', 'crane');
  has(player.status, { hard: true, guesses: ['shock'] });
  shows(player, 'Letter 2 must be H');
  shows(guessAll(player, 'wrong', 'phone'), 'Must use S');
  lacks(player.pause(), 'Hard mode');
  lacks(player.tap('x'), 'Hard mode');
});

test('the hint says how many answers still fit, and keeps the row', async () => {
  const player = guessAll(await openWordle(), 'crane');
  player.call('type', 'mo');
  shows(player.hold('y'), `${fitting('crane')} answers fit`);
  assert.is(player.status.typed, 'mo');
});

test('high contrast has other colours, a legend and a mark on each tile', async () => {
  const plain = guessAll(await openWordle(), 'shock');
  const marked = guessAll((await switchOn()).startWith({ contrast: true }).open('wordle', numberOf('those')), 'shock');
  const tiles = (player) => [...'SHK'].map((letter) => player.find(letter, { right: 105, top: 13 }));
  shows(marked, 'right', 'near', 'no');
  assert.is.not(tiles(marked)[0].ground, tiles(plain)[0].ground);
  assert.is.not(tiles(marked)[1].ground, tiles(plain)[1].ground);
  const hasSign = (rows, { x, y, colour }) => {
    const { picture } = marked;
    const matchesAt = (at) =>
      rows.every((row, down) =>
        [...row].every((dot, across) => (picture[at + down * 240 + across] === colour) === (dot === '#')),
      );
    return [...Array(256).keys()].some((step) => matchesAt((y + (step >> 4)) * 240 + x + (step & 15)));
  };
  const signs = [
    ['#####', '#...#', '#...#', '#...#', '#####'],
    Array(5).fill('#####'),
    ['#...#', '.#.#.', '..#..', '.#.#.', '#...#'],
  ];
  assert.equal(
    tiles(marked).map((tile, index) => hasSign(signs[index], tile)),
    [true, true, true],
  );
});

test.run();
