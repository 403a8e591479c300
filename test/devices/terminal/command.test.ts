import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { today } from '../../../src/daily/local-date.ts';
import { dailyNumber } from '../../../src/games/wordle/rules/daily.ts';
import { has } from '../../support/expect.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { scanBee } from '../../support/word-lists.ts';
import { hivecade } from './command.ts';

test('two piped Bees at once lose no word, and a third resumes from the state folder', async () => {
  const home = scratchFolder();
  const halves = [' COIN \r\n\r\nScoot\r\nsonic', '\ufeffcosts\ncotton\n'];
  for (const run of await Promise.all(halves.map((input) => hivecade(home, 'bee --puzzle ConStri', input))))
    has(run, { code: 0, errors: '' });
  const { out } = await hivecade(home, 'bee');
  assert.match(out, 'Found: 5 (57 left)\nScore: 22\n');
  assert.match(out, 'coin costs cotton scoot sonic');
  assert.not.match(out, '\x1b');
  if (process.platform === 'linux') assert.ok(existsSync(join(home, 'hivecade', 'saves.txt')));
});

test("a piped Wordle takes decomposed accents and prints the marks of today's puzzle", async () => {
  const before = dailyNumber(today());
  const { out, code } = await hivecade(scratchFolder(), 'wordle --language sv --hard --daily', 'SKO\u0308LD\n');
  assert.is(code, 0);
  assert.match(out, new RegExp(`Swedish #(${before}|${dailyNumber(today())}), hard`));
  assert.match(out, /^SKÖLD +[■□×]{5}$/m);
  assert.not.match(out, '\x1b');
});

test('a list becomes a pack that can be played', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'pets.txt'), 'Horse\ncat\n');
  assert.match((await hivecade(home, 'words pets.txt')).out, /not five letters: "cat" \(line 2\)/);
  assert.match((await hivecade(home, 'wordle --language wordle-pets.pack', 'horse')).out, /■■■■■\nYou won/);
});

test('a bad option ends with one line that says why', async () => {
  const reasons = { 'bee --puzzle qxzjvwk': /No common word/, 'wordle --language xx': /en, fr, de/ };
  const check = async ([args, reason]) => {
    const { errors, code, out } = await hivecade(scratchFolder(), args);
    assert.equal([code, out, errors.trim().split('\n').length], [1, '', 1]);
    assert.match(errors, reason);
  };
  await Promise.all(Object.entries(reasons).map(check));
});

test('a reader that leaves early ends the game quietly', async () => {
  const input = scanBee('constri').join('\n');
  const run = await hivecade(scratchFolder(), 'bee --puzzle constri', input, (child) => child.stdout.destroy());
  has(run, { code: 0, errors: '' });
});

test.run();
