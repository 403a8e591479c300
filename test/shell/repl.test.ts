import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { has, lacks, looksLike, shows } from '../support/expect.ts';
import { switchOn } from '../support/player.ts';

const NO_GAME = [['open', 'chess'], ['open'], ['open', 'constructor'], ['open', 'bee/words']];
const MISTAKES = [
  ...NO_GAME,
  ['guess'],
  ['guess', 42],
  ['press', 'q'],
  ['hold'],
  ['restore', 'text'],
  ['restore', ['junk']],
];
const BAD_BEES = ['abc', 'aabbccd', 'qxzjvwk', 7, '', null].map((code) => ['open', 'bee', code]);
const BAD_WORDLES = [0, -1, 99_999, 1.5, 'crane', ''].map((number) => ['open', 'wordle', number]);

/** Saves in any order: opening a game moves its own to the front. */
const savesOf = (player) => player.wait(100).call('saves').sort();

function changesNothing(player, calls) {
  const [status, saves] = [player.status, savesOf(player)];
  for (const call of calls) {
    assert.throws(() => player.call(...call), /^(?!.*(TypeError|ReferenceError|SyntaxError))/, JSON.stringify(call));
    assert.equal([player.status, savesOf(player)], [status, saves], JSON.stringify(call));
    lacks(player, 'Sorry');
  }
}

async function playing(game) {
  const player = await switchOn();
  player.open('wordle', 5).call('guess', 'fuzzy');
  player.wait(1500).call('type', 'mo');
  player.open('bee', 'constri').call('guess', 'coin');
  return player
    .open(game)
    .tap(game === 'bee' ? 'a' : 'b a')
    .wait(100);
}

test('help names every method', async () => {
  const player = await switchOn();
  player.call('help');
  const methods = player.handheld.evaluate('Object.keys(hivecade)').filter((name) => name !== 'help');
  assert.ok(methods.length >= 4);
  for (const method of methods) assert.match(player.handheld.console, `hivecade.${method}(`);
});

test('a Bee is opened, played and read on the REPL, and the glass follows', async () => {
  const player = (await switchOn()).open('bee', ' Constri ');
  assert.equal(
    [' COIN ', 'coin', 'torn'].map((word) => player.call('guess', word)),
    ['Found! +1', 'Already found', 'Missing key letter'],
  );
  has(player.status, { game: 'bee', letters: 'constri', found: ['coin'], total: 62, score: 1 });
  shows(player, '1/62', 'Missing key letter');
  assert.is.not(player.open('bee', 'new').status.letters, 'constri');
});

test('a whole Wordle can be typed without waiting for the flips', async () => {
  const player = (await switchOn()).open('wordle');
  const words = ['fuzzy', 'geese', 'babes', 'jumps', 'wombs', 'tykes'];
  for (const word of words) assert.match(player.call('guess', word), /^[■□×]{5}$/);
  has(player.wait(1500).status, { guesses: words, state: 'lost' });
  assert.match(player.call('guess', 'crane'), 'over');
});

test('press and hold do what the keys do', async () => {
  const [byKeys, byRepl] = [(await switchOn()).open('bee', 'constri'), (await switchOn()).open('bee', 'constri')];
  for (const key of 'baabxby') byRepl.call('press', key);
  looksLike(byRepl, byKeys.tap('b a a b x b y').picture);
  byRepl.call('hold', 'b');
  looksLike(byRepl, byKeys.hold('b').picture);
});

for (const [game, own, others] of [
  ['bee', BAD_BEES, BAD_WORDLES],
  ['wordle', BAD_WORDLES, BAD_BEES],
]) {
  test(`a mistake made with ${game} open is explained, and changes nothing`, async () => {
    const player = await playing(game);
    const { picture } = player;
    changesNothing(player, [...MISTAKES, ...own]);
    looksLike(player, picture);
  });

  test(`a bad puzzle for the other game leaves ${game} open, with its progress`, async () => {
    const player = await playing(game);
    changesNothing(player, others);
    assert.is(player.reboot().status.game, game);
  });
}

test('at the launcher a mistake opens nothing, and says what to do', async () => {
  const player = await switchOn();
  changesNothing(player, [['guess', 'coin'], ...BAD_BEES, ...BAD_WORDLES]);
  assert.throws(() => player.call('open', 'chess'), /bee, wordle/);
  assert.throws(() => player.call('guess', 'coin'), /open/i);
});

test('a backup with a line cut short is refused before anything is replaced', async () => {
  const player = await playing('bee');
  const cut = savesOf(player).map((line) => line.slice(0, -5));
  changesNothing(player, [
    ['restore', cut],
    ['restore', ['settings|1|0||{"brightness']],
  ]);
});

test.run();
