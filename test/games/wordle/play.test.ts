import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { writePack } from '../../../src/games/wordle/build/write-pack.ts';
import { has, lacks, looksLike, shows } from '../../support/expect.ts';
import { DISPLAY_PACK, EACH_SCREEN, WAVESHARE } from '../../support/firmware.ts';
import { switchOn } from '../../support/player.ts';
import { sourceList } from '../../support/word-lists.ts';
import { FLIP_MS, guessAll, numberOf, openWordle, spellWithButtons, spellWithJoystick } from './wordle-player.ts';
import { naiveMarks, wordsFor } from './words.ts';

const MISSES = ['crane', 'mould', 'fuzzy', 'vivid', 'jumpy', 'queue'];
const fitting = (guess) =>
  sourceList('wordle/en/answers').filter((word) => naiveMarks(guess, word) === naiveMarks(guess, 'those')).length;

for (const [name, board, spell, right, choose] of [
  ['four buttons', DISPLAY_PACK, spellWithButtons, 'a', 'b'],
  ['the joystick', WAVESHARE, spellWithJoystick, 'right', 'press'],
]) {
  test(`a whole Wordle is won with ${name}, and the next begins`, async () => {
    const player = (await switchOn(board)).tap(right).tap(right).tap(choose);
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
    shows(player.tap('a'), 'CRANE', 'QUEUE', `${fitting('crane')}`, 'Answers left');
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
    player.call('type', '\be\n');
    assert.equal(player.status.guesses, ['crane']);
  }
});

test('tiles flip one by one, and what is typed meanwhile ends the flip and is kept', async () => {
  const [calm, busy] = [await openWordle(WAVESHARE), await openWordle(WAVESHARE)];
  for (const player of [calm, busy]) player.call('type', 'shoes\n');
  const groundOf = (letter) => calm.find(letter, { bottom: 28 })?.ground;
  const early = calm.wait(600) && [groundOf('H'), groundOf('E')];
  const late = calm.wait(FLIP_MS) && [groundOf('H'), groundOf('E')];
  assert.equal([early[0] === late[0], early[1] === late[1]], [true, false]);

  busy.wait(300).call('type', 'ab');
  calm.call('type', 'ab');
  has(busy.wait(50).status, { state: 'playing', guesses: ['shoes'], typed: 'ab' });
  looksLike(busy, calm.wait(50).picture);
  busy.call('type', 'ide\n');
  assert.is(busy.tap('b').status.typed.length, 1);
});

test('a second Enter on the last guess shows the outcome, and does not deal', async () => {
  const player = await openWordle();
  player.call('type', 'those\n\n\n');
  shows(player.tap('b'), 'Genius!');
  assert.is(player.wait(1000).tap('b').status.state, 'starting');
});

test('typed text is taken whole or refused with the reason', async () => {
  const player = await openWordle();
  for (const [text, reason] of [
    ['planets\n', 'Too many letters'],
    ['pla4ne\n', 'Letters only'],
  ]) {
    player.call('type', text);
    shows(player, reason);
    has(player.status, { guesses: [], typed: 'plane' });
    player.call('type', '\b'.repeat(5));
    lacks(player, reason);
  }
});

test('the joystick comes back to the key that it left', async () => {
  const player = await openWordle(WAVESHARE);
  for (const letter of 'qpam') {
    player.call('type', `${letter}\b`);
    assert.is(player.tap('up up down down press').wait(20).status.typed, letter);
    player.tap('y');
  }
});

test('a whole game is played without holds', async () => {
  const player = (await switchOn()).startWith({ holds: false }).open('wordle', numberOf('those'));
  shows(player.tap('y'), 'Hard mode');
  player.tap('y').call('type', 'crane');
  shows(player, 'Enter');
  shows(player.tap('b').wait(FLIP_MS).tap('y b').wait(100), `${fitting('crane')} answers fit`);
  player.call('type', 'those');
  assert.is(player.tap('b').wait(FLIP_MS).status.state, 'won');
});

test("a puzzle's number is entered with the buttons or typed, and is shown", async () => {
  const player = (await switchOn()).open('wordle', 12);
  assert.is(player.hold('y').choose('Puzzle').status.typing, 'digits');
  shows(player.tap('b a a a b x b x x x b'), 'English #309');
  player.hold('y').choose('Puzzle').call('type', '9999\n');
  has(player.status, { number: 309, typing: 'digits' });
  player.call('type', '99\n');
  has(player.status, { number: 99, typing: undefined });
});

test('a finished puzzle shows its board again, and a replay says that it is practice', async () => {
  const player = guessAll(await openWordle(), 'crane', 'those');
  const { picture } = player;
  looksLike(player.tap('b').reboot().open('wordle', numberOf('those')), picture);
  shows(player.pause().choose('Play again'), `Practice #${numberOf('those')}`);
  has(guessAll(player, 'those').status.statistics, { played: 1, streak: 1 });
});

test('an English answer can be looked up', async () => {
  shows(guessAll(await openWordle(), 'those').tap('x'), 'THOSE', 'meanings');
});

test('the hint on the longest list gives way to keys, and is right when left alone', async () => {
  const letters = (number) => [...number.toString(10).padStart(5, '0')].map((digit) => 'abcdefghij'[digit]).join('');
  const answers = Array.from({ length: 25_000 }, (_, index) => letters(index));
  const pack = writePack({ code: 'big', answers, accepted: ['jzzzz'], notice: '' });
  const player = (await switchOn()).install('big', pack).startWith({ language: 'big' }).open('wordle', 1);
  player.call('guess', 'jzzzz');
  // A real hold would give the mock runtime time to count ahead.
  player.call('hold', 'y');
  shows(player, 'Counting');
  lacks(player.tap('b'), 'Counting');
  assert.is(player.wait(20).status.typed.length, 1);
  shows(player.hold('y').wait(4500), `${answers.filter((word) => !word.includes('j')).length} answers fit`);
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

test("high contrast has other colours, the puzzle's number and a mark on each tile", async () => {
  const plain = guessAll(await openWordle(), 'shock');
  const marked = guessAll((await switchOn()).startWith({ contrast: true }).open('wordle', numberOf('those')), 'shock');
  const tiles = (player) => [...'SHK'].map((letter) => player.find(letter, { right: 105, top: 13 }));
  shows(marked, `English #${numberOf('those')}`);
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
