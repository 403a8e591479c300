import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { playBee } from '../../../devices/terminal/bee.ts';
import { buildMeanings } from '../../../scripts/build/meanings.ts';
import { assetOf } from '../../../src/asset.ts';
import { openMeanings } from '../../../src/meanings/meanings.ts';
import { shippedDictionary } from '../../games/bee/dictionaries.ts';
import { memoryStore } from '../../support/memory-store.ts';
import { scanBee } from '../../support/word-lists.ts';
import { scripted } from './scripted.ts';

const WORDS = scanBee('constri');

const bee = (lines, wanted = 'constri', saves = memoryStore()) =>
  scripted(saves, lines, (terminal) =>
    playBee(terminal, {
      dictionary: shippedDictionary(),
      language: 'en',
      meanings: () => openMeanings(assetOf(buildMeanings())),
      wanted: wanted ?? undefined,
    }),
  );
const hexagons = (out) => out.match(/ +\w +\w\n +\w +\[\w\] +\w\n +\w +\w\n/g).map((text) => text.replace(/\W/g, ''));

test('each guess gets its own answer', async () => {
  const out = await bee(['coin', 'constricts', 'constrict', 'sirocco', 'coin', 'cot', 'torn', 'cocc', '-oops']);
  assert.match(
    out,
    /Found! \+1.*Pangram.*Buzzword.*Bonus word.*Already found.*Too short.*Missing key.*Not a word.*-grid/s,
  );
  assert.match(out, 'Found: 3 (59 left)\nScore: 44');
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
    ['C', 'I', 'R', 'S', 'T', 'All'].map((letter) => [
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
  assert.match(await bee(left, null, saves), /Found: 62 \(0 left\).*You found every word/s);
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

test('a Bee waits on the shelf, and its answers end it only after a yes', async () => {
  const saves = memoryStore();
  const out = await bee(
    ['coin', '-new', '-new', '-shelf', '-answers constri', 'no', '-yes', '-play constri', 'icon'],
    'constri',
    saves,
  );
  assert.match(out, /cinorst +1\/62\n.*ends constri.*Puzzle: constri.*Found: 2 /s);
  assert.not.match(out, 'Answers to');
  assert.match(
    await bee(['-answers', '-yes', 'scoot'], null, saves),
    /Answers to constri.* coin\* .*This Bee has ended$/s,
  );
});

test('-undo goes back, and a bad code or word is only told', async () => {
  const out = await bee(['-play abc', '-define 12', '-new', '-undo', '-constructor']);
  assert.match(out, /seven different letters.*one English word.*Puzzle: (?!constri).*Puzzle: constri.*Type a word/s);
});

test('-hint shows a letter more each time, and -clue does not give the word away', async () => {
  const out = await bee([...WORDS.filter((word) => word !== 'cotton'), '-hint', '-hint', '-clue', '-grid']);
  assert.match(out, /Hint: C\.{5} .*Hint: CO\.{4} .*Clue: \w/s);
  assert.not.match(out, /\bcotton\b/);
  assert.match(out, /New rank: Good Start.*\* Genius! \*.*1 word to Queen Bee/s);
});

test('-ranks, -stats and the settings', async () => {
  const out = await bee(['coin', '-ranks', '-stats', '-length long', '-letters some', '-new']);
  assert.match(out, /Genius +\d+\n +Queen Bee +62\/62.*Bees played +1.*Longest +coin/s);
  assert.match(
    out,
    /Choose from: classic, any.\nNew Bees: Classic letters, Long length.*Found: 0 \((5[6-9]|[67]\d|80) left/s,
  );
});

test('letters with no pangram say so', async () => {
  assert.match(await bee([], 'aqzxtch'), 'Any pangram here is a rare word');
});

test('a date gives the Bee that the handheld has, and -share gives no word away', async () => {
  const out = await bee(['acid', '-share'], '2027-01-01');
  assert.match(out, /^Puzzle: abcdilo.*Hivecade Bee 2027-01-01\nBeginner, 1 point\n⬛+\n1 of 33 words$/s);
});

test('a full shelf names the Bee that will go, which is practice from then on', async () => {
  const saves = memoryStore();
  await bee(['coin'], 'constri', saves);
  for (let count = 0; count < 20; count++) await bee(['-hint'], 'new', saves);
  assert.match(await bee(['acid'], 'abcdilo', saves), 'The shelf is full: cinorst will leave it');
  assert.match(await bee(['coin', '-stats'], 'constri', saves), /Practice.*Found! .*Bees played +2\n.*Words +2\n/s);
});

test.run();
