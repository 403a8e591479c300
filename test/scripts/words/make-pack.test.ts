import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { makePack, readPackFile } from '../../../scripts/words/make-pack.ts';
import { hivecade, inShell } from '../../devices/terminal/command.ts';
import { guessAll } from '../../games/wordle/wordle-player.ts';
import { has, refuses, shows } from '../../support/expect.ts';
import { switchOn } from '../../support/player.ts';
import { scratchFolder } from '../../support/scratch.ts';

const LIST = 'horse\nväder\nseñor\nécole\n';

function fileOf(content, name = 'pets.txt') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

function make(path, { output = join(scratchFolder(), 'out.pack'), ...options } = {}) {
  const [{ log }, lines] = [console, []];
  console.log = (line) => lines.push(line);
  try {
    makePack(path, { output, ...options });
  } finally {
    console.log = log;
  }
  return { lines, pack: readFileSync(output), words: readPackFile(output) };
}

test('an untidy file in another order gives the very same pack', () => {
  const untidy = `\ufeff${LIST.toUpperCase().normalize('NFD').split('\n').reverse().join(' \r\n\r\n ')}`;
  assert.is(Buffer.compare(make(fileOf(untidy)).pack, make(fileOf(LIST)).pack), 0);
});

test('the report says what was left out and why, and sums up a long run', () => {
  const { lines } = make(fileOf(`${LIST}Horse\nh\x1b[2Je\n${'cat\ntiger\n'.repeat(500)}`));
  assert.match(
    lines.join('\n'),
    /repeated: "Horse" \(line 5\).*line 6.*five letters: "cat" \(line 7\).*490 more.*5 answers/s,
  );
  assert.ok(lines.length < 50);
  assert.not.match(lines.join(), '\x1b');
});

test('--column settles which words are the answers', async () => {
  const [home, table] = [scratchFolder(), fileOf('Animal,Colour\ntiger,brown\ncat,white\nzebra,green')];
  assert.match((await hivecade(home, `words ${table} --column colour`)).out, /column "Colour".*3 answers/s);
});

test('guesses may come from one of our languages or from another list', () => {
  const accepted = (accept) => ['HORSE', 'CRANE', 'QQQQQ'].filter(make(fileOf(LIST), { accept }).words.accepts);
  assert.equal([undefined, 'en', fileOf('qqqqq')].map(accepted), [['HORSE'], ['HORSE', 'CRANE'], ['HORSE', 'QQQQQ']]);
});

test('a pack never takes the name of one of our languages, nor one that a board cannot hold', () => {
  const names = ['My Pets!.txt', 'sv.txt', '2024.txt', 'spelling-week1.txt', 'spelling-week12.csv', 'слова.txt'].map(
    (name) => make(fileOf(LIST, name)).words.code,
  );
  assert.equal(names, ['mypets', 'mysv', 'my2024', 'spellweek1', 'spelweek12', 'mine']);
  for (const name of ['SV', '../up', 'x', 'a|b']) refuses(() => make(fileOf(LIST), { name }), /name/);
});

test('a file that is no list is refused with the cure, and nothing is written', () => {
  const output = join(scratchFolder(), 'out.pack');
  refuses(() => make(fileOf(Buffer.from(LIST, 'latin1')), { output }), /Save it as UTF-8/);
  refuses(() => make(fileOf(''), { output }), /no five-letter words/);
  refuses(() => make(fileOf('Animal,Colour\ntiger,brown\nzebra,white'), { output }), /Which column.*--column/);
  refuses(() => make(scratchFolder(), { output }), /no file|directory/);
  refuses(() => make(fileOf('a\n'.repeat(500_001)), { output }), /at most 500000 lines/);
  refuses(() => make(fileOf(Buffer.alloc(5 << 20, 'horse\n')), { output }), /limit|at most/);
  assert.not(existsSync(output));
});

test('an endless line is left out', () => {
  assert.is(make(fileOf(`a${'\u0301\u0323'.repeat(100_000)}\nhorse\n`)).words.answerCount, 1);
});

test('the output may replace a pack, but no other file', () => {
  const [list, output] = [fileOf(LIST), fileOf(make(fileOf('tiger')).pack)];
  assert.is(make(list, { output }).words.answerCount, 4);
  refuses(() => make(list, { output: list }), /left alone/);
  assert.is(readFileSync(list, 'utf8'), LIST);
});

test('two lists never share a name in silence', async () => {
  const home = scratchFolder();
  const words = (name, list) => {
    writeFileSync(join(home, name), list);
    return hivecade(home, `words ${name}`);
  };
  assert.is((await words('spelling-monday.txt', LIST)).code, 0);
  assert.match((await words('spelling-mondays.txt', 'tiger')).errors, /holds another list.*--name/);
  assert.match((await words('spelling-monday.txt', `${LIST}tiger`)).out, /5 answers.*replaces a list of 4/s);
});

test('a failed write leaves the old pack', async () => {
  const { pack } = make(fileOf('tiger'));
  const output = fileOf(pack, 'old.pack');
  const { code } = await inShell(scratchFolder(), `ulimit -f 1; hivecade words ${fileOf(LIST)} -o ${output}`);
  assert.is(code, 1);
  assert.is(Buffer.compare(readFileSync(output), pack), 0);
});

test('a damaged pack file is refused', () => {
  const { pack } = make(fileOf(LIST));
  pack[pack.length >> 1] ^= 1;
  refuses(() => readPackFile(fileOf(pack)), /damaged/);
});

test('the handheld offers the pack by its name, and plays it', async () => {
  const player = (await switchOn()).install('pets', make(fileOf('señor')).pack);
  shows(player.open('settings').tap('a a b'), 'Pets');
  has(guessAll(player.open('wordle'), 'señor').status, { language: 'pets', state: 'won' });
});

test.run();
