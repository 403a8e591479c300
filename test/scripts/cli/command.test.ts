import { closeSync, existsSync, openSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { encodeUf2 } from '../../../devices/flash-image/uf2.ts';
import { choosePacks } from '../../../scripts/cli/language-option.ts';
import { createProgram } from '../../../scripts/cli/program.ts';
import { formatBackup } from '../../../src/saves/backup.ts';
import { packFor } from '../../support/firmware.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { fails, succeeds } from './support.ts';

const test = suite('the hivecade command');
const EXAMPLE = readFileSync('devices/boards/lipo-joystick.json', 'utf8');
const SELF_BUILT = encodeUf2([[0, Buffer.from('kaluma-rp2-pico-1.2.1')]]);
const NO_PORT = ['--port', 'no-such-port'];

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return { folder };
}

test('every verb has help, and is in the docs', async () => {
  const docs = readFileSync('docs/commands.md', 'utf8');
  for (const verb of createProgram().commands.map((command) => command.name())) {
    assert.match(await succeeds([verb, '--help']), `Usage: hivecade ${verb}`);
    assert.match(docs, `hivecade ${verb}`);
  }
});

test('build takes a board file as Notepad saves it', async () => {
  const place = folderWith({ 'My Board.json': `\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}` });
  await succeeds(['build', '--board', 'My Board.json'], place);
  assert.equal(readdirSync(join(place.folder, 'dist')), ['hivecade-my-board.js']);
});

test('uf2 writes its file, but never over the runtime', async () => {
  const place = folderWith({ 'kaluma.uf2': SELF_BUILT });
  const words = ['uf2', '--firmware', 'kaluma.uf2', '--board', 'pico-display-2'];
  await fails([...words, '--out', './kaluma.uf2'], "the runtime's own file", place);
  await succeeds(words, place);
  assert.equal(readdirSync(place.folder), ['hivecade-pico-display-2.uf2', 'kaluma.uf2']);
});

test('uf2 carries the chosen column of own words, and the first settings', async () => {
  const place = folderWith({
    'kaluma.uf2': SELF_BUILT,
    'term.csv': 'Animal,Colour\ntiger,brown\ncat,white\nzebra,green',
  });
  const options =
    '--firmware kaluma.uf2 -b pico-display -o gift.uf2 --bee-words term.csv --column 1 --no-holds --large-text';
  assert.match(await succeeds(['uf2', ...options.split(' ')], place), /four letters: "cat".*could not be checked/s);
  const file = readFileSync(join(place.folder, 'gift.uf2'));
  for (const text of ['tiger zebraHVR1', '{"largeText":true,"holds":false}']) assert.ok(file.includes(text), text);
});

test('bad input gets one line that names it, before any port is opened', async () => {
  const backup = formatBackup(['bee-1|1|0||"coin"']);
  const place = folderWith({
    'gp22.json': EXAMPLE.replace('"buzzer": 10', '"buzzer": 22'),
    'wide.json': Buffer.from(`\ufeff${EXAMPLE}`, 'utf16le'),
    'damaged.txt': backup.replace('coin', 'corn'),
    'empty.txt': '\n',
    'pairs.csv': 'Animal,Colour\ntiger,brown\nzebra,white',
    'cut.pack': packFor('de').subarray(0, 5000),
  });
  for (const [words, wanted] of [
    [['flash', '--board', 'pico'], 'no board "pico". Choose pico-display,'],
    [['flash', '--board', 'gone.json'], 'gone.json: no such file'],
    [['flash', '--board', 'gp22.json'], 'gp22.json: buzzer is GP22'],
    [['flash', '--board', 'wide.json'], 'wide.json: This is not UTF-8'],
    [['flash', '--languages', 'fr,xx'], 'no language "xx"'],
    [['flash', '--languages', 'cut.pack'], 'cut.pack: '],
    [['flash', '--languages', 'fr', '--remove', 'FR'], 'in both'],
    [['flash', '--owner', 'Łucja'], 'name has "Ł"'],
    [['flash', '--bee-words', 'empty.txt'], 'empty.txt: This list has no words'],
    [['flash', '--bee-words', 'pairs.csv'], /pairs.csv: Which column.*--column/],
    [['flash', '--bee-words', 'pairs.csv', '--column', '3'], 'no column "3"'],
    [['flash', '--wordle-language', 'en_GB'], 'not the code of a language'],
    [['flash', '--edition', 'xx'], 'no edition "xx"'],
    [['flash', '--remove', '../x'], 'not the code of a pack'],
    [['restore', 'damaged.txt'], 'damaged.txt: This backup is damaged'],
    [['restore', '.'], '.: '],
    [['backup', 'damaged.txt'], 'exists already'],
  ]) {
    await fails([...words, ...NO_PORT], wanted, place);
  }
});

test('every file has a limit', async () => {
  const place = folderWith({ 'huge.pack': '' });
  truncateSync(join(place.folder, 'huge.pack'), 5 * 1024 * 1024);
  await fails(['build', '--board', 'huge.pack'], 'limit of 16 KB', place);
  await fails(['restore', 'huge.pack', ...NO_PORT], 'limit of 128 KB', place);
  await fails(['flash', '--languages', 'huge.pack', ...NO_PORT], 'limit of 256 KB', place);
  await fails(['uf2', '--firmware', 'huge.pack', '--board', 'pico-display'], 'limit of 4096 KB', place);
});

const onLinux = existsSync('/dev/full') ? test : test.skip;

onLinux('output that cannot be written gets one line and a failed status', async () => {
  for (const words of [['bee'], ['wordle'], ['--help'], ['words', 'pets.txt']]) {
    const stdout = openSync('/dev/full', 'w');
    await fails(words, /no space left.*Free some space/, { ...folderWith({ 'pets.txt': 'horse' }), stdout });
    closeSync(stdout);
  }
});

test('languages are taken once each, whether by code or by file', () => {
  const file = resolve(folderWith({ 'mine.pack': packFor('de') }).folder, 'mine.pack');
  assert.equal(
    choosePacks(['SV', 'en', file, 'sv', 'de']).map(({ code }) => code),
    ['sv', 'de'],
  );
  assert.equal(
    choosePacks(['de', 'en'], 'de').map(({ code }) => code),
    ['en'],
  );
});

test.run();
