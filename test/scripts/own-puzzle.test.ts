import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { MockHandheld } from '../../devices/mock-runtime/mock-handheld.ts';
import { buildFirmware, buildParts } from '../../scripts/build/firmware.ts';
import { gameAssets } from '../../scripts/build/game-assets.ts';
import { findGames, readGame } from '../../scripts/build/games.ts';
import { createGame, createGameFolder } from '../../scripts/new-game/create.ts';
import { ROOT } from '../../scripts/root.ts';
import { assetOf } from '../../src/asset.ts';
import { openLines, packLines } from '../../src/lines.ts';
import { matchesRedraw } from '../arcade/random-play.ts';
import { cached } from '../support/cached.ts';
import { always, has, shows } from '../support/expect.ts';
import { DISPLAY_PACK, EACH_SCREEN } from '../support/firmware.ts';
import { buildWithGames } from '../support/own-games.ts';
import { Player } from '../support/player.ts';
import { scratchFolder } from '../support/scratch.ts';

const test = suite("A maker's puzzle game");

function newPuzzle() {
  const parent = scratchFolder();
  createGameFolder('lights', parent, 'puzzle');
  return join(parent, 'lights');
}

const puzzleParts = cached(async () => buildParts([await readGame(newPuzzle())]));

async function start(parts, board = DISPLAY_PACK, settings = {}) {
  const program = (await buildFirmware(board, parts)).file;
  return new Player(new MockHandheld({ board, program })).wait(1500).startWith(settings);
}

const chooseFromPause = (player, keys) => player.pause().wait(100).tap(keys).wait(100);

test('the template is whole on every screen, in both text sizes', async () => {
  for (const board of EACH_SCREEN) {
    for (const largeText of [false, true]) {
      const player = (await start(await puzzleParts(), board, { largeText })).open('lights');
      shows(player.tap('a y b x x b'), 'Puzzle 1', '2 moves');
      matchesRedraw(player);
      assert.equal([player.handheld.console, player.handheld.panel.pixelsOffGlass], ['', 0]);
    }
  }
});

test('it resumes, asks before it starts again, and its hints solve a puzzle', async () => {
  const player = (await start(await puzzleParts())).open('lights');
  const { lights } = player.tap('a b').status;
  has(player.reboot().status, { game: 'lights', lights, moves: 1 });
  has(chooseFromPause(player, 'x b b').status, { moves: 1 });
  has(chooseFromPause(player, 'x b a b').status, { moves: 0 });
  shows(chooseFromPause(player.tap('a'), 'x x b').tap('b'), 'Solved', 'All out in 1 move.');
  shows(player.tap('b'), 'Puzzle 2');
  shows(player.reboot(), '2/40');
  assert.throws(() => player.call('restore', ['lights|1|0||{"puzzle":"one"}']));
});

test('its own test passes, in its folder and in a checkout', () => {
  const alone = spawnSync(process.execPath, ['--test'], { cwd: newPuzzle(), encoding: 'utf8' });
  assert.match(alone.stdout, /pass 2\b/);
  const root = scratchFolder();
  for (const name of ['node_modules', 'package.json']) symlinkSync(join(ROOT, name), join(root, name), 'junction');
  const path = createGame('lights', root, 'puzzle').find((path) => path.startsWith('test/'));
  assert.match(spawnSync(process.execPath, [path], { cwd: root, encoding: 'utf8' }).stdout, /Passed: +2/);
});

test("read finds the game's own files and the dictionary's, and names a file that is at fault", async () => {
  const game = await readGame(newPuzzle());
  const path = join(game.folder, 'puzzles.txt');
  const text = readFileSync(path, 'utf8');
  const withAssets = (assets) => gameAssets({ ...game, meta: { assets } }, 'en');
  writeFileSync(path, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  withAssets((read) => {
    assert.is(read('puzzles.txt'), text);
    assert.match(read('bee/required.txt'), 'aardvark');
  });
  assert.throws(() => withAssets(() => ({ list: 'text' })), /meta.ts: The asset "list" must be a Uint8Array/);
  assert.throws(() => withAssets(() => ({ 'my list': packLines('') })), /"my list" cannot name/);
  assert.throws(() => withAssets(() => ({ list: packLines('café') })), /lights\/list has bytes above 127/);
  rmSync(path);
  assert.throws(() => gameAssets(game, 'en'), /lights.puzzles.txt: no such file/);
});

test('packed lines come back as they were', () =>
  always([fc.array(fc.stringMatching(/^[!-~]([ -~]*[!-~])?$/))], (lines) => {
    const { count, get } = openLines(assetOf(packLines(`${lines.join(' \n\n')}\n`)));
    assert.equal(
      Array.from({ length: count }, (_, index) => get(index)),
      lines,
    );
    assert.throws(() => get(count), /No line/);
  }));

const ASKER = `
  import { fixedFont } from 'SRC/draw/fixed-font.ts';
  import { isWord } from 'SRC/games/words.lazy.ts';
  export default (host) => ({
    start: () => host.show({ enter: () => host.screen.line().write('1234', 4, fixedFont(11), 0xffff).show(0, 0), input() {} }),
    guess: (word) => isWord(host, word),
  });`;

const askerParts = cached(() => buildWithGames({ asker: ASKER }));

test('a game can ask for a word with the Bee and Wordle left out, and shares their lists when they are in', async () => {
  const alone = await askerParts();
  const player = (await start(alone)).open('asker');
  for (const word of ['abandon', 'AARDWOLF', 'Café', 'aahed', 'zymes'])
    assert.is(player.call('guess', word), true, word);
  for (const word of ['', 'cat', 'abandno', 'qqqqq', 'ab4ck', 'aback ', 'a'.repeat(40), 'uncopyrightable'])
    assert.is(player.call('guess', word), false, word);

  const without = readdirSync(join(ROOT, 'src/games')).filter((id) => !/\.|bee|wordle/.test(id));
  const together = await buildParts([...(await findGames({ without })), ...alone.games]);
  assert.ok((await buildFirmware(DISPLAY_PACK, together)).gameSizes.get('asker') < 2000);
  assert.is((await start(together)).open('asker').call('guess', 'aardwolf'), true);
});

test('a fixed font is the same with Large text', async () => {
  for (const board of EACH_SCREEN) {
    const player = (await start(await askerParts(), board, { largeText: true })).open('asker');
    assert.is(player.find('1234').capHeight, 11);
  }
});

test.run();
