import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { assembleUf2 } from '../../../devices/flash-image/assemble.ts';
import { splitProgram } from '../../../devices/flash-image/overflow.ts';
import { readRuntime } from '../../../devices/flash-image/uf2.ts';
import { gamesLackedBy, installedGames } from '../../../devices/installer/games.ts';
import { install } from '../../../devices/installer/install.ts';
import { OVERFLOW_FILE } from '../../../devices/kaluma/overflow-format.ts';
import { MockHandheld } from '../../../devices/mock-runtime/mock-handheld.ts';
import { PowerCut } from '../../../devices/virtual/flash-chip.ts';
import { buildFirmware, buildParts, MAX_FILE_BYTES } from '../../../scripts/build/firmware.ts';
import { readGame } from '../../../scripts/build/games.ts';
import { createGameFolder } from '../../../scripts/new-game/create.ts';
import { packLines } from '../../../src/lines.ts';
import { dragOnto, firstStart, kalumaUf2, newBoard, smallPack } from '../../devices/flash-image/support.ts';
import { cached } from '../../support/cached.ts';
import { has, rejects, shows } from '../../support/expect.ts';
import { DISPLAY_PACK, firmwareFor } from '../../support/firmware.ts';
import { Player } from '../../support/player.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { consoleOf } from '../install/support.ts';

const test = suite('Own games in the file area');
const onBoard = emulatorAvailable('installing an overflow') ? test : test.skip;

const [CROSS, CORNER] = ['..... ..#.. .###. ..#.. .....', '##... #.... ..... ..... .....'];
const LIGHTS = { [CROSS]: 0x23880, [CORNER]: 0x23 };

const lightsParts = cached(async () => {
  const parent = scratchFolder();
  createGameFolder('lights', parent, 'puzzle');
  return buildParts([await readGame(join(parent, 'lights'))]);
});

/** The game with `count` like puzzles, in a program that is so full that it has room for only `room` bytes of the game. */
async function crowded(puzzle, count, room) {
  const parts = await lightsParts();
  const builds = await Promise.all(BOARDS.map((board) => buildFirmware(board, parts)));
  const taken = Math.max(...builds.map(({ fileBytes }) => fileBytes)) - builds[0].gameSizes.get('lights');
  const assets = new Map(parts.assets)
    .set('lights/puzzles', packLines(`${puzzle}\n`.repeat(count)))
    .set('filler', new Uint8Array(MAX_FILE_BYTES - taken - room));
  return { ...parts, assets };
}

const allInOverflow = async (puzzle) => buildFirmware(DISPLAY_PACK, await crowded(puzzle, 100, 100));

const onMock = (program, board = DISPLAY_PACK) =>
  new Player(new MockHandheld({ board, program })).wait(1500).startWith({});

function plays(player, puzzle) {
  has(player.startWith({}).open('lights').status, { lights: LIGHTS[puzzle] });
  // The hint is in a chunk of its own.
  shows(player.wait(300).pause().wait(300).tap('x x b').wait(600).tap('b').wait(300), 'Solved');
}

const filesOn = (emulator) => emulator.evaluate("require('fs').readdir('/')");

test('data goes before code, every board shares the same overflow, and it plays', async () => {
  const parts = await crowded(CROSS, 5000, 10_000);
  const builds = await Promise.all(BOARDS.map((board) => buildFirmware(board, parts)));
  for (const { file, editionPart, overflowBytes } of builds) {
    assert.ok(splitProgram(file).file.length <= MAX_FILE_BYTES);
    assert.ok(overflowBytes - parts.assets.get('lights/puzzles').length < 20);
    assert.is(Buffer.compare(editionPart, builds[0].editionPart), 0);
  }
  plays(onMock(builds[1].file, BOARDS[1]), CROSS);
});

test('a program that fits has no overflow, nor the code for one', async () => {
  const { file } = await buildFirmware(DISPLAY_PACK, await lightsParts());
  assert.is(splitProgram(file).file, file);
  assert.not.match(file.subarray(0, file.indexOf(0)).toString(), OVERFLOW_FILE);
});

test('a plain file, or too large an overflow, is refused with its cure', async () => {
  const parts = await crowded(CROSS, 5000, 100);
  await rejects(buildFirmware(DISPLAY_PACK, parts, { plain: true }), /"hivecade flash".*--without ID: lights/);
  await rejects(buildFirmware(DISPLAY_PACK, await crowded(CROSS, 9000, 100)), /may have 256 KB. Leave a game out/);
});

test("without its overflow, or with another build's, the game says so and its save stays", async () => {
  const [ours, other] = [await allInOverflow(CROSS), await allInOverflow(CORNER)].map(({ file }) => splitProgram(file));
  const player = onMock(ours.file);
  const { handheld } = player;
  assert.throws(() => player.open('lights'), /Part of this game is missing/);
  handheld.putFile(`/${OVERFLOW_FILE}`, ours.overflow);
  const { lights } = player.open('lights').tap('a b').status;
  handheld.putFile(`/${OVERFLOW_FILE}`, other.overflow);
  shows(player.reboot(), 'Sorry');
  has(player.tap('b').wait(2000).status, { game: 'launcher', dialog: undefined });
  handheld.putFile(`/${OVERFLOW_FILE}`, ours.overflow);
  has(player.reboot().open('lights').status, { lights, moves: 1 });
});

onBoard('a UF2 brings the overflow through a power cut, and the cable replaces it and takes it off', async () => {
  const emulator = newBoard();
  const contents = { runtime: readRuntime(kalumaUf2()), packs: [smallPack('pets', 'horse')] };
  dragOnto(emulator.flash, assembleUf2('', { ...contents, program: (await allInOverflow(CROSS)).file })[0].bytes);
  emulator.reboot();
  emulator.flash.cutPowerAt(20);
  assert.throws(
    () => emulator.run(20_000),
    (error) => error instanceof PowerCut,
  );
  const player = firstStart(emulator);
  plays(player, CROSS);

  const board = await consoleOf(emulator);
  const [update, plain] = [await allInOverflow(CORNER), await firmwareFor(DISPLAY_PACK)];
  const games = await installedGames(board);
  assert.equal(
    [games, gamesLackedBy(update.file, games), gamesLackedBy(plain.file, games)],
    [['lights'], [], ['lights']],
  );
  // Sending the programs themselves would take most of this test's time.
  for (const [firmware, files] of [
    [update, [OVERFLOW_FILE, 'wordle-pets.pack']],
    [plain, ['wordle-pets.pack']],
  ]) {
    emulator.flashProgram(splitProgram(firmware.file).file);
    player.reboot();
    await install(await consoleOf(emulator), { firmware });
    assert.equal(filesOn(emulator), files);
    if (firmware === update) plays(player, CORNER);
  }
});

test.run();
