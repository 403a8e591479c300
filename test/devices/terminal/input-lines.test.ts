import { PassThrough, Readable } from 'node:stream';
import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pipedLines, typedLines } from '../../../devices/terminal/input-lines.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { hivecade, inShell } from './command.ts';

for (const [name, key] of Object.entries({ 'Ctrl+C': '\x03', 'Ctrl+D': '\x04' })) {
  test(`${name} straight after some words leaves, and loses none of them`, async () => {
    const keyboard = new PassThrough();
    const lines = Array.fromAsync(typedLines(keyboard, Object.assign(new PassThrough().resume(), { isTTY: true })));
    keyboard.write(`coin\rscoot\r${key}`);
    assert.equal(await lines, ['coin', 'scoot']);
  });
}

test('piped lines are the same wherever the pipe cuts them', async () => {
  const bytes = Buffer.from('väder\r\ncoin\n\nseñor\rlast');
  const readsWhole = async (at) => {
    const pipe = Readable.from([bytes.subarray(0, at), bytes.subarray(at)], { objectMode: false });
    assert.equal((await Array.fromAsync(pipedLines(pipe))).filter(Boolean), ['väder', 'coin', 'señor', 'last']);
  };
  await fc.assert(fc.asyncProperty(fc.nat(bytes.length), readsWhole), { seed: 1 });
});

test('an endless line gets one line of refusal, and the words before it are kept', async () => {
  const home = scratchFolder();
  const { code, errors } = await inShell(home, '(echo coin; cat /dev/zero) | hivecade bee --puzzle constri');
  assert.equal([code, errors], [1, 'hivecade: A line of input has more than 10000 characters.\n']);
  assert.match((await hivecade(home, 'bee')).out, 'Found: 1 ');
});

test.run();
