import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { Emulator } from '../../../devices/emulator/emulator.ts';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { PROGRAM_OFFSET } from '../../../devices/virtual/flash-chip.ts';
import { buildFirmware } from '../../../scripts/build/firmware.ts';
import { withPort } from '../../../scripts/install/serial.ts';
import { formatBackup, parseBackup } from '../../../src/saves/backup.ts';
import { cached } from '../../support/cached.ts';
import { DISPLAY_PACK, firmwareFor, sharedParts } from '../../support/firmware.ts';
import { buildWithGames } from '../../support/own-games.ts';
import { Player } from '../../support/player.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { blankBoard, runningBoard } from '../install/support.ts';
import { fails, hivecade, plugIn, runNode, socatAvailable, succeeds } from './support.ts';

const WHAT = 'the commands over a serial port';
const all = suite(WHAT);
const test = emulatorAvailable(WHAT) && socatAvailable(WHAT) ? all : all.skip;

const olderBuild = cached(async () => buildFirmware({ ...DISPLAY_PACK, name: 'older' }, await sharedParts()));

async function inMidBee({ file }) {
  const player = new Player(new Emulator({ board: DISPLAY_PACK, program: file, skipIdle: true })).wait(1000);
  player.open('bee', 'constri').call('guess', 'coin');
  return player;
}

const overPort = ({ handheld }, words, options) =>
  plugIn(handheld, (port) => succeeds([...words, '--port', port], options));

test('a cable pulled in mid-update leaves "flash again", and flashing again brings back the Bee', async () => {
  const player = await inMidBee(await olderBuild());
  const { flash } = player.handheld;
  const { writes } = flash;
  await plugIn(player.handheld, (port) => fails(['flash', '--port', port], /stopped answering.*saves are safe/), {
    pullWhen: () => flash.writes > writes + 200,
  });
  assert.match(player.reboot().handheld.console, 'flash again');

  const out = await overPort(player, ['flash', '--board', 'pico-display', '--languages', 'de', '--no-meanings']);
  const { file, stamp } = await firmwareFor(DISPLAY_PACK);
  assert.match(out, `Hivecade is running (build ${stamp})`);
  assert.is(Buffer.compare(flash.bytes.subarray(PROGRAM_OFFSET, PROGRAM_OFFSET + file.length), file), 0);
  assert.equal(player.status.found, ['coin']);

  assert.match(
    await overPort(player, ['flash', '--languages', 'de', '--no-meanings']),
    /de pack is up to date.*program is up to date/s,
  );
  assert.is(player.startWith({ language: 'de' }).open('wordle').status.language, 'de');
});

test('flash names a game that it would take off, and writes nothing', async () => {
  const { file } = await buildFirmware(DISPLAY_PACK, await buildWithGames({ chess: 'export default () => ({});' }));
  const emulator = new Emulator({ board: DISPLAY_PACK, program: file, skipIdle: true });
  emulator.run(3000);
  const { writes } = emulator.flash;
  await plugIn(emulator, (port) => fails(['flash', '--no-meanings', '--port', port], /take chess off.*--force/));
  assert.is(emulator.flash.writes, writes);
});

test('backup and restore move a Bee, and keep what they replace', async () => {
  const player = await inMidBee(await firmwareFor(DISPLAY_PACK));
  const folder = scratchFolder();
  await overPort(player, ['backup', 'coin.txt'], { folder });
  player.call('guess', 'scoot');
  const [, copy] = /kept in (.+)/.exec(await overPort(player, ['restore', 'coin.txt'], { folder }));
  assert.equal(player.status.found, ['coin']);
  assert.match(parseBackup(readFileSync(copy, 'utf8')).join(), 'scoot');

  writeFileSync(join(folder, 'empty.txt'), formatBackup([]));
  await fails(['restore', 'empty.txt', '--port', 'none'], 'no saves to restore', { folder });
});

test('repl plays piped lines', async () => {
  const input = "hivecade.open('bee', 'constri')\r\nhivecade.guess('scoot')\nhivecade.status().score";
  assert.match(await overPort(await runningBoard(), ['repl'], { input }), /^undefined\n'.*\+5'\n5\n$/);
});

test('repl runs each line once, though they fill the heap and the board restarts', async () => {
  const { handheld } = (await runningBoard()).open('bee', 'constri');
  handheld.evaluate(
    '(pad=>{for(globalThis.pad=pad;process.memoryUsage().heapUsed<135e3;)pad.push(new Uint8Array(900))})([])',
  );
  // The count is in a file, which outlasts a restart.
  handheld.evaluate("require('fs').writeFile('/n', new Uint8Array(1))");
  const count = "((fs,n=fs.readFile('/n')[0]+1)=>(fs.writeFile('/n',new Uint8Array([n])),n))(require('fs'))";
  const numbers = Array.from({ length: 45 }, (_, index) => String(index + 1));
  const lines = numbers.map((number) => `'${number.padEnd(900, 'x')}'.length && ${count}`);
  const input = ["console.log('hivecade: restarting')", ...lines, 'hivecade.status().game'].join('\n');
  const { out, errors } = await plugIn(handheld, (port) => hivecade(['repl', '--port', port], { input }));
  assert.equal(out.trim().split('\n'), ['hivecade: restarting', 'undefined', ...numbers, "'bee'"], errors);
  assert.ok(handheld.restarts);
  assert.is(errors.match(/the board restarted/g).length, handheld.restarts);
});

test("the manual's line for Kaluma's own command installs the file", async () => {
  const [, words] = /^npx kaluma (.+?) *(#.*)?$/m.exec(readFileSync('docs/hardware.md', 'utf8'));
  const folder = scratchFolder();
  await succeeds(['build', '--board', 'pico-display'], { folder });
  const board = blankBoard();
  const kaluma = resolve('node_modules/.bin/kaluma');
  await plugIn(board, (port) => runNode([kaluma, ...words.replace('/dev/ttyACM0', port).split(' ')], { folder }));
  assert.is(new Player(board).reboot().call('about').board, 'pico-display');
});

test('a missing port, a busy port and an unnamed board each get their cure', async () => {
  await fails(['flash', '--port', join(scratchFolder(), 'tty')], /no port.*--port/);
  await plugIn(blankBoard(), async (port) => {
    await withPort(port, () => fails(['flash', '--port', port], 'is busy'));
    await fails(['flash', '--port', port], 'with --board');
  });
});

all.run();
