import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { Emulator } from '../../devices/emulator/emulator.ts';
import { emulatorAvailable } from '../../devices/emulator/runtime-files.ts';
import { MockHandheld } from '../../devices/mock-runtime/mock-handheld.ts';
import { buildFirmware, buildParts } from '../../scripts/build/firmware.ts';
import { findGames } from '../../scripts/build/games.ts';
import { createGame, createGameFolder } from '../../scripts/new-game/create.ts';
import { ROOT } from '../../scripts/root.ts';
import { isRefusal } from '../../src/refusal.ts';
import { playsAtRandom } from '../arcade/random-play.ts';
import { shows } from '../support/expect.ts';
import { DISPLAY_PACK, EACH_SCREEN } from '../support/firmware.ts';
import { Player } from '../support/player.ts';
import { fails, hivecade, succeeds } from './cli/support.ts';

const test = suite('new-game');

let root: string;

// A checkout with no games, which borrows everything else from this one.
test.before.each(() => {
  root = mkdtempSync(join(tmpdir(), 'hivecade-'));
  mkdirSync(join(root, 'src/games'), { recursive: true });
  const shared = readdirSync(join(ROOT, 'src')).filter((name) => name !== 'games');
  for (const path of ['node_modules', 'package.json', ...shared.map((name) => `src/${name}`)]) {
    symlinkSync(join(ROOT, path), join(root, path), 'junction');
  }
});
test.after.each(() => rmSync(root, { recursive: true }));

const BUILT_IN = readdirSync(join(ROOT, 'src/games')).filter((name) => !name.includes('.'));

/** Starts a handheld with no game but the one in `folder`. */
async function handheldWith(folder, board = DISPLAY_PACK, Kind = MockHandheld) {
  const parts = await buildParts(await findGames({ with: [folder], without: BUILT_IN }));
  const program = (await buildFirmware(board, parts)).file;
  return new Player(new Kind({ board, program, skipIdle: true })).wait(1500).startWith({});
}

function edit(path, from, to) {
  const text = readFileSync(join(root, path), 'utf8');
  assert.ok(text.includes(from));
  writeFileSync(join(root, path), text.replace(from, to));
}

test('the new game is in the launcher and plays on every screen, even with a long name', async () => {
  createGame('honeycatcher2', root);
  for (const board of EACH_SCREEN) {
    const player = await handheldWith(join(root, 'src/games'), board);
    shows(player.tap('b'), 'HONEYCATCHER2');
    playsAtRandom(player, 4);
  }
});

test('a game made by release 1.0 builds and plays, once its imports name the package', async () => {
  cpSync('test/fixtures/game-1.0.0', root, { recursive: true });
  for (const file of globSync(join(root, 'catch/*.ts')))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll("'../../", "'hivecade/src/"));
  const player = await handheldWith(join(root, 'catch'));
  shows(player.tap('b'), 'CATCH');
  assert.is(player.tap('b').wait(20_000).status.stage, 'over');
  playsAtRandom(player, 4);
});

test('a name may be a number, and the title is that of meta.ts everywhere', async () => {
  createGameFolder('2048', root);
  edit('2048/meta.ts', "'2048'", "'Tiles'");
  const player = await handheldWith(join(root, '2048'));
  shows(player, 'Tiles');
  shows(player.open(2048), 'TILES');
});

for (const Kind of [MockHandheld, Emulator]) {
  const run = Kind === MockHandheld || emulatorAvailable('a saved round') ? test : test.skip;
  run(`a round outlasts the power switch until it ends or is given up (${Kind.name})`, async () => {
    createGameFolder('drops', root);
    edit('drops/round.lazy.ts', '      state,', '      state,\n      status: () => ({ lives: state.lives }),');
    edit('drops/rules.ts', '<= POT_REACH', '< 0');
    const player = await handheldWith(join(root, 'drops'), DISPLAY_PACK, Kind);
    assert.is(player.open('drops').tap('b').wait(3200).status.lives, 2);
    shows(player.reboot(), 'DROPS', 'Resume');
    assert.is(player.tap('b').wait(200).status.lives, 2);
    const giveUp = () => player.pause().wait(100).tap('x').wait(100).tap('b').wait(200);
    assert.is(giveUp().tap('b').wait(200).status.lives, 2);
    assert.is(giveUp().tap('a b').wait(200).status.lives, 3);
    assert.is(player.wait(7000).status.stage, 'over');
    assert.is(player.reboot().status.game, 'launcher');
  });
}

test('the command makes a game in any folder, and builds with and without games', async () => {
  const place = { folder: root };
  await succeeds(['new-game', 'catch'], place);
  assert.is(JSON.parse(readFileSync(join(root, 'catch/package.json'), 'utf8')).engines.node, '>=26');
  const table = await succeeds(['build', '-b', 'pico-display', '--with', './catch/', '--without', 'Pong,snake'], place);
  assert.equal([/ catch/.test(table), /pong|snake/.test(table)], [true, false]);
  assert.match(table, /^(.+\n){1,8}.* KB {2}free, /);
  assert.match(await succeeds(['build', '-b', 'pico-display', '--verbose'], place), ' KB  code: bee\n');
  await fails(['new-game', 'catch'], 'catch already exists', place);
  await fails(['new-game', 'pong'], 'built-in', place);
  await fails(['build', '--with', 'gone'], 'no folder gone', place);
  await fails(['build', '--with', 'dist'], 'holds no game', place);
  await fails(['play', '--without', 'chess'], /no game "chess".*pong/, place);
  edit('catch/rules.ts', 'const FIELD =', 'const FIELD = =');
  await fails(['flash', '--with', 'catch', '--port', 'none'], /catch.rules\.ts:4: Unexpected/, place);
});

test('a file that is too large gets the size of each game, and the cure in one line', async () => {
  createGameFolder('huge', root);
  edit('huge/meta.ts', 'export default arcadeMeta(', 'const meta = arcadeMeta(');
  appendFileSync(join(root, 'huge/meta.ts'), 'export default { ...meta, assets: () => ({ a: new Uint8Array(2e5) }) };');
  const { out, errors, status } = await hivecade(['build', '--with', 'huge'], { folder: root });
  assert.match(out, /19\d\.\d KB {2}huge\n/);
  assert.match(errors, /^hivecade: The firmware is .*"hivecade flash".*--without ID: today, bee, .*\n$/);
  assert.equal([status, existsSync(join(root, 'dist'))], [1, false]);
});

test('its own test passes', () => {
  const path = createGame('catch', root).find((path) => path.startsWith('test/'));
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', path], { cwd: root, encoding: 'utf8' });
  assert.is(status, 0, stdout);
  assert.match(stdout, /Passed: +2/);
});

test('a bad, reserved or taken name is refused, and nothing is written', () => {
  createGame('taken', root);
  const bad = ['', 'Pong', 'my-game', '../up', 'née', 'game\n', 'a'.repeat(17)];
  for (const name of [...bad, 'launcher', 'settings', 'main', 'boot', 'shell', 'catalog', 'stamp', 'fonts', 'taken']) {
    assert.throws(() => createGame(name, root), isRefusal, name);
  }
  assert.equal(readdirSync(join(root, 'src/games')), ['taken']);
});

test.run();
