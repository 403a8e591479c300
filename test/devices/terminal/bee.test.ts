import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { playBee } from '../../../devices/terminal/bee.ts';
import { shippedDictionary } from '../../games/bee/dictionaries.ts';
import { memoryStore } from '../../support/memory-store.ts';
import { scanBee } from '../../support/word-lists.ts';
import { scripted } from './scripted.ts';

const WORDS = scanBee('constri');

const bee = (lines, wanted = 'constri', saves = memoryStore()) =>
  scripted(saves, lines, async (terminal) => playBee(terminal, await shippedDictionary(), wanted ?? undefined));
const hexagons = (out) => out.match(/ +\w +\w\n +\w +\[\w\] +\w\n +\w +\w\n/g).map((text) => text.replace(/\W/g, ''));

test('each guess gets its own answer', async () => {
  const out = await bee(['coin', 'constricts', 'constrict', 'sirocco', 'coin', 'cot', 'torn', 'cocc', '-oops']);
  assert.match(
    out,
    /Found! \+1.*Pangram.*Buzzword.*Bonus word.*Already found.*Too short.*Missing key.*Not a word.*-grid/s,
  );
  assert.match(out, 'Found: 3 (56 left)\nScore: 37');
});

test('-shuffle moves the letters round the key', async () => {
  const [before, after] = hexagons(await bee(['-shuffle']));
  assert.is.not(after, before);
  assert.equal([before[3], after[3], [...after].sort().join('')], ['C', 'C', 'CINORST']);
});

test('-grid counts the words left by first letter and length', async () => {
  const [out, left] = [await bee(['coin', '-grid']), WORDS.filter((word) => word !== 'coin')];
  const [lengths, ...rows] = out
    .match(/^ +4 .*\n(.+\n)+/m)[0]
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  const count = (letter, length) =>
    left.filter((word) => ['All', word[0].toUpperCase()].includes(letter) && ['All', `${word.length}`].includes(length))
      .length;
  assert.equal(
    rows,
    ['C', 'I', 'S', 'T', 'All'].map((letter) => [
      letter,
      ...lengths.map((length) => `${count(letter, length) || '-'}`),
    ]),
  );
  assert.match(out, `CO ${left.filter((word) => word.startsWith('co')).length} `);
});

test('-cheat lists the words left, and typing them wins', async () => {
  const saves = memoryStore();
  const left = (await bee(['coin', '-cheat'], 'constri', saves)).split('Words left:\n')[1].split(/\s+/);
  assert.equal(
    left,
    WORDS.filter((word) => word !== 'coin'),
  );
  assert.match(await bee(left, null, saves), /Found: 59 \(0 left\).*You found every word/s);
});

test('-new starts afresh, -last stars the finds, and -quit stops', async () => {
  const out = await bee(['-last', 'coin', '-new', '-last', '-quit', '-cheat']);
  assert.match(out, /no earlier Bee.*Puzzle: (?!constri).*Found: 0 .*Answers to constri.* coin\* coins /s);
  assert.not.match(out, 'Words left');
});

test('a word meant for one Bee is not played in the one that another terminal began', async () => {
  const saves = memoryStore();
  const out = await bee([() => bee([], 'oncstri', saves), 'coin', 'torn'], 'constri', saves);
  assert.match(out, /Another terminal.*Puzzle: oncstri.*Found: 1 .*\ntorn$/s);
});

test.run();
