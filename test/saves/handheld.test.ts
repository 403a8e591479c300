import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { Emulator } from '../../devices/emulator/emulator.ts';
import { emulatorAvailable } from '../../devices/emulator/runtime-files.ts';
import { MockHandheld } from '../../devices/mock-runtime/mock-handheld.ts';
import { PowerCut } from '../../devices/virtual/flash-chip.ts';
import { buildFirmware } from '../../scripts/build/firmware.ts';
import { saveArea, savesOn } from '../../scripts/soak/save-area.ts';
import { start } from '../../scripts/soak/setup.ts';
import { packWords } from '../../src/games/bee/build/pack-words.ts';
import { writePack } from '../../src/games/wordle/build/write-pack.ts';
import { SaveLimit } from '../../src/saves/limits.ts';
import { recordText } from '../../src/saves/record.ts';
import { BOOT_KEY, BOOT_SAVE } from '../../src/shell/boot-save.ts';
import { lists } from '../games/bee/dictionaries.ts';
import { numberOf } from '../games/wordle/wordle-player.ts';
import { has, lacks, shows } from '../support/expect.ts';
import { DISPLAY_PACK, firmwareFor, sharedParts } from '../support/firmware.ts';
import { buildWithGames } from '../support/own-games.ts';
import { Player, switchOn } from '../support/player.ts';

const test = suite('saves and faults on the handheld');
const onEmulator = emulatorAvailable('saves and faults on the real runtime') ? test : test.skip;
const SNAKE = 'snake|1|0|Best 7|7';

const gameSaves = (player) =>
  player
    .call('saves')
    .filter((record) => !/^(boot|settings)\|1/.test(record))
    .sort();

async function withBee() {
  const player = await switchOn();
  player.call('restore', [SNAKE]);
  player.open('bee', 'constri').call('guess', 'coin');
  return player;
}

async function startedWith(records) {
  const handheld = new MockHandheld({ board: DISPLAY_PACK, program: (await firmwareFor(DISPLAY_PACK)).file });
  savesOn(handheld.flash).replace(records);
  return new Player(handheld).wait(500);
}

async function update(player, parts) {
  player.handheld.flashProgram((await buildFirmware(DISPLAY_PACK, parts)).file);
  player.reboot();
}

test('a damaged save says so once, goes back one word, and leaves the other games alone', async () => {
  const player = await withBee();
  const before = gameSaves(player);
  player.call('guess', 'scoot');
  const area = saveArea(player.handheld.flash);
  area[Buffer.from(area).lastIndexOf('scoot')] ^= 2;
  shows(player.reboot(), 'A save was damaged.');
  shows(player.tap('b'), 'Shuffle');
  has(player.status, { game: 'bee', found: ['coin'] });
  assert.equal(gameSaves(player), before);
  lacks(player.reboot(), 'A save was damaged.');
});

test('a game whose save is from a newer release says so, and leaves it alone', async () => {
  const newer = ['bee-1|2|1||{}', 'pong|2|0||{}', 'wordle-en|4|0||{}'];
  const player = await startedWith(newer);
  shows(player, 'Sorry', 'newer');
  for (const keys of ['b', 'a b', 'a b']) {
    shows(player.tap('b'), 'HIVECADE');
    shows(player.tap(keys), 'Sorry', 'newer');
  }
  assert.equal(gameSaves(player), newer);
});

test('settings from a newer release give way to the defaults, and are left alone', async () => {
  const newer = ['settings|2|0||{"brightness":"dim","turned":true}'];
  const player = (await startedWith(newer)).open('settings');
  has(player.status, { brightness: 4, turned: false });
  shows(player.tap('b'), 'Sorry', 'newer');
  assert.equal(gameSaves(player), newer);
});

test('a save that its game cannot read is set aside with a message, and the game opens afresh', async () => {
  for (const [game, record] of [
    ['bee', 'bee-0|1|0||{}'],
    ['wordle', 'wordle-en|1|0||{"old":1}'],
    ['pong', 'pong|1|0||"ten"'],
    ['settings', 'settings|1|0||{"language":null}'],
  ]) {
    const player = await startedWith([record, SNAKE]);
    // The settings are read at the start.
    if (game !== 'settings') player.open(game).wait(200);
    shows(player, 'About your saves');
    assert.ok(player.call('saves').includes(`aside-${record}`), game);
    assert.ok(player.call('saves').includes(SNAKE));
    lacks(player.tap('y').reboot().open(game).wait(200), 'About your saves', 'Sorry');
  }
});

test('a restore that is empty, unreadable or too large is refused by its cause, and changes nothing', async () => {
  const player = await withBee();
  const before = player.call('saves');
  const many = (count, size) => Array.from({ length: count }, (_, at) => recordText(`own-${at}`, 1, 'x'.repeat(size)));
  for (const [records, cause] of [
    [[], /no saves/],
    ['snake|1|0||7', /takes the lines/],
    [[SNAKE, 7], /Line 2/],
    [[SNAKE, SNAKE], /snake save is there twice/],
    [['bee-0|1|1||{}'], /bee-0 save has a shape/],
    [['wordle-en|0|0||{"old":1}'], /wordle-en save has a shape/],
    [['settings|1|0||{"language":null}'], /settings save has a shape/],
    [many(129, 1), /129 saves/],
    [many(1, 8200), /8 KB/],
    [many(17, 4000), /64 KB/],
  ])
    assert.throws(() => player.call('restore', records), cause);
  assert.equal(player.call('saves'), before);
});

test('with no room left a word gets a message, and the Bee stays as it was saved', async () => {
  const player = await withBee();
  const records = player.call('saves');
  for (let left = SaveLimit.TotalBytes - savesOn(player.handheld.flash).records.journal.bytes; left; ) {
    const [key, size] = [`filler-${records.length}`, left > 8000 ? 4000 : left];
    records.push(recordText(key, 1, 'x'.repeat(size - 8 - recordText(key, 1, '').length)));
    left -= size;
  }
  player.call('restore', records);
  const before = gameSaves(player.open('bee'));
  shows(player, 'Make room?');
  for (let page = 0; page < 3 && player.status.dialog; page++) player.tap('y');
  player.call('type', 'scoot');
  shows(player.hold('b'), 'Sorry', 'no room');
  assert.equal(gameSaves(player), before);
  has(player.tap('y').open('bee').status, { found: ['coin'] });
});

test('an update with other word lists keeps every save, the finds of a Bee and the answer of a Wordle', async () => {
  const player = await withBee();
  player.open('settings').tap('b').open('wordle', numberOf('those')).call('guess', 'geese');
  player.wait(1500).call('type', 'th');
  const before = gameSaves(player.open('launcher'));
  const parts = await sharedParts();
  const changed = new Map(parts.assets)
    .set('bee/words', packWords({ ...lists(), required: lists().required.filter((word) => word !== 'coin') }))
    .set('wordle/words', writePack({ code: 'en', answers: ['other'], accepted: [], notice: '' }));
  await update(player, { ...parts, assets: changed });
  assert.equal(gameSaves(player), before);
  has(player.status, { game: 'wordle', guesses: ['geese'], marks: ['×××■■'], typed: 'th' });
  player.call('guess', 'those');
  has(player.wait(2000).status, { state: 'won', answer: 'those' });
  has(player.open('bee').status, { letters: 'constri', bonus: ['coin'], score: 1 });
  player.call('guess', 'corn');
  has(player.status, { found: ['corn'], bonus: ['coin'], score: 2 });
  assert.is(player.handheld.console, '');
});

const BOOM = '() => { throw new TypeError("boom") }';
const gameWith = (scene) =>
  `export default (host) => ({ status: () => ({}), start: () => host.show({ enter() {}, input() {}, ${scene} }) })`;

function survives(player) {
  shows(player.wait(100), 'Sorry', 'Something went wrong', 'TypeError: boom');
  assert.match(player.handheld.console, /hivecade: \w+: TypeError: boom/);
  shows(player.tap('b').wait(200), 'HIVECADE');
  player.handheld.console = '';
}

test('an exception anywhere in a game is shown and printed, and leads to the launcher with the saves whole', async () => {
  const player = await withBee();
  const before = gameSaves(player);
  await update(
    player,
    await buildWithGames({
      wordle: `export default ${BOOM}`,
      pong: gameWith(`enter: ${BOOM}`),
      snake: gameWith(`tick: ${BOOM}, leave: ${BOOM}`),
      memory: gameWith(`input: ${BOOM}`),
    }),
  );
  for (const keys of ['b', 'a b', 'a b', 'a b a']) survives(player.tap(keys));
  assert.equal(gameSaves(player), before);
});

test('a game that throws while resuming leads to the launcher at every power-on', async () => {
  const player = await withBee();
  const before = gameSaves(player);
  await update(player, await buildWithGames({ bee: `export default ${BOOM}` }));
  for (let count = 0; count < 2; count++) {
    shows(player, 'TypeError: boom');
    shows(player.tap('b'), 'HIVECADE');
    player.reboot();
  }
  shows(player, 'HIVECADE');
  assert.equal(gameSaves(player), before);
});

test('one start that the power cuts short does not stop a game from resuming', async () => {
  const player = await withBee();
  // The first two writes mark the start, and the third is the game's own.
  player.handheld.flash.cutPowerAt(3);
  assert.throws(
    () => player.reboot(),
    (error) => error instanceof PowerCut,
  );
  assert.is(savesOn(player.handheld.flash).store.load(BOOT_KEY, BOOT_SAVE), 1);
  has(player.reboot().status, { game: 'bee', found: ['coin'] });
});

async function onRuntime(changes, records) {
  const handheld = new Emulator({
    board: DISPLAY_PACK,
    program: await buildFirmware(DISPLAY_PACK, await buildWithGames(changes)).then(({ file }) => file),
    skipIdle: true,
  });
  savesOn(handheld.flash).replace(records);
  return new Player(handheld);
}

onEmulator(
  'on the real runtime, a game that hangs while resuming is passed over, and an exception is survived',
  async () => {
    const records = ['bee-1|1|1||{}', SNAKE];
    const player = await onRuntime(
      { bee: 'export default () => { for (;;); }', pong: gameWith(`tick: ${BOOM}`) },
      records,
    );
    const { handheld } = player;
    const marked = () => savesOn(handheld.flash).store.load(BOOT_KEY, BOOT_SAVE);
    for (const mark of [1, 2]) {
      while (marked() !== mark && handheld.now < 2000) player.wait(50);
      player.wait(200);
      assert.equal([marked(), handheld.panel.on], [mark, false]);
      handheld.reboot();
    }
    start(handheld);
    shows(player, 'HIVECADE');
    survives(player.open('pong'));
    assert.equal(gameSaves(player), records);
  },
);

test.run();
