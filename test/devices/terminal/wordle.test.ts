import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { playWordle } from '../../../devices/terminal/wordle.ts';
import { numberOf } from '../../games/wordle/wordle-player.ts';
import { naiveMarks, wordsFor } from '../../games/wordle/words.ts';
import { rejects } from '../../support/expect.ts';
import { memoryStore } from '../../support/memory-store.ts';
import { sourceList } from '../../support/word-lists.ts';
import { scripted } from './scripted.ts';

const wordle = (options, lines, saves = memoryStore(), inColour = false) =>
  scripted(saves, lines, (terminal) => playWordle(terminal, wordsFor('en'), { hard: false, ...options }), inColour);

test('a chosen answer is played with its marks together, and nothing is saved', async () => {
  const saves = memoryStore();
  const out = await wordle({ answer: ' Abbey ' }, ['babes', 'abc', 'zzzzz', 'abbey', 'crane'], saves);
  assert.match(out, /□□■■×\nNot enough letters\nNot in word list\n.*■■■■■\nYou won in 2/);
  assert.not.match(out, 'CRANE');
  assert.is(saves.writes, 0);
  for (const answer of ['abc', 'abcdef', 'ab1de']) await rejects(wordle({ answer }, []), 'five letters');
});

test('a loss shows the answer, the review and a grid to copy', async () => {
  const fitting = sourceList('wordle/en/answers').filter((word) => naiveMarks('geese', word) === '×××■■').length;
  const out = await wordle({ wanted: `${numberOf('those')}` }, [
    'geese',
    '-hint',
    'fuzzy',
    'vivid',
    'jumpy',
    'crane',
    'mould',
  ]);
  assert.match(out, `×××■■\n${fitting} answers fit`);
  assert.match(out, new RegExp(`The word was THOSE.*GEESE +${fitting}\n.*Played: 1 +Won: 0%.*X/6\n⬛⬛⬛🟩🟩\n`, 's'));
});

test('a game resumes with its hard mode, and counts once however often it is shown', async () => {
  const [saves, number] = [memoryStore(), numberOf('those')];
  await wordle({ wanted: `${number}`, hard: true }, ['geese'], saves);
  assert.match(await wordle({}, ['crane', 'those'], saves), /hard mode\nGEESE.*must be S.*Played: 1 +Won: 100%/s);
  assert.match(await wordle({ wanted: `${number}` }, ['those'], saves), /--again.*Played: 1 /s);
  assert.match(
    await wordle({ wanted: `${number}`, again: true }, ['those'], saves),
    /Practice.*Played: 1 .*\(practice\) 1\/6/s,
  );
  assert.match(await wordle({}, ['-stats'], saves), new RegExp(`#(?!${number}\\b).*Played: 1 `, 's'));
});

test('a terminal gets coloured tiles', async () => {
  const out = await wordle({ answer: 'abbey' }, ['babes'], memoryStore(), true);
  assert.equal(out.split('\n')[2].match(/\[(42|43|100)m/g), ['[43m', '[43m', '[42m', '[42m', '[100m']);
});

test('a guess is not played on a board that another terminal has changed', async () => {
  const saves = memoryStore();
  await rejects(wordle({ wanted: '1' }, [() => wordle({}, ['fuzzy'], saves), 'geese'], saves), 'Another terminal');
  assert.equal((await wordle({}, [], saves)).match(/FUZZY|GEESE/g), ['FUZZY']);
});

test('-giveup needs a yes straight after it, and counts as lost', async () => {
  const saves = memoryStore();
  assert.not.match(await wordle({ wanted: '2027-01-01' }, ['-giveup', 'crane', '-yes'], saves), 'MACAW');
  assert.match(await wordle({}, ['-giveup', '-yes'], saves), /The word was MACAW.*Played: 1 +Won: 0%.*#1 X\/6/s);
  assert.match(await wordle({ wanted: '2027-01-01' }, [], saves), /--again.*Played: 1 /s);
});

test.run();
