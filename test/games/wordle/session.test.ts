import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Day } from '../../../src/daily/dates.ts';
import { checkRestore } from '../../../src/games/check-restore.ts';
import { withHardMode } from '../../../src/games/wordle/rules/hard-mode.ts';
import { guess, keep } from '../../../src/games/wordle/rules/moves.ts';
import { loadGame, store } from '../../../src/games/wordle/rules/progress.ts';
import { begin, readWanted } from '../../../src/games/wordle/rules/rounds.ts';
import { isOver } from '../../../src/games/wordle/rules/rules.ts';
import { saveKeyOf } from '../../../src/games/wordle/rules/save-key.ts';
import { winPercent } from '../../../src/games/wordle/rules/statistics.ts';
import { createRandom } from '../../../src/random.ts';
import { always, has, refuses, rejects } from '../../support/expect.ts';
import { memoryStore } from '../../support/memory-store.ts';
import { answersIn, wordsFor, wordsOf } from './words.ts';

const MISSES = ['aaaaa', 'bbbbb', 'ccccc', 'ddddd', 'eeeee', 'fffff'];
const small = wordsOf(['abbey', 'those', 'abide', 'crane', 'mould', 'slate', 'round'], ['babes', 'geese', ...MISSES]);

/** Returns a function that opens the same saves afresh, as after a reboot. */
function rebooting(words = small, saves = memoryStore()) {
  let seed = 0;
  const open = () => {
    const game = loadGame(words, saveKeyOf(words, saves), saves, createRandom(seed++));
    return {
      progress: game.progress,
      begin: (wanted = 'new', again) => begin(game, { ...readWanted(words, `${wanted}`), again }, () => Day.Launch),
      guess: (word) => guess(game, word),
      keep: (typed) => keep(game, typed),
      setHard: (hard) => store(game, withHardMode(game.progress, hard)),
    };
  };
  open().keep('');
  return open;
}

function finish(open, misses) {
  for (let count = 0; count < misses; count++) open().guess(MISSES[count].toUpperCase());
  if (misses < 6) open().guess(open().progress.round.answer);
}

test('a short, long or unknown word is refused with the reason, and costs no guess', () => {
  const open = rebooting();
  assert.equal(
    ['CRAN', '', 'CRANES', 'ZZZZZ'].map((word) => open().guess(word)),
    ['Not enough letters', 'Not enough letters', 'Too many letters', 'Not in word list'],
  );
  assert.equal(open().progress.round.guesses, []);
});

test('each game counts once, whatever the reboots', () => {
  const open = rebooting();
  assert.is(winPercent(open().progress.statistics), 0);
  for (const misses of [0, 2, 5, 6, 2, 6, 3]) {
    finish(open, misses);
    assert.match(open().guess(open().progress.round.answer), 'over');
    open().keep('');
    open().begin();
  }
  const { statistics } = open().progress;
  assert.equal(statistics, { played: 7, streak: 1, bestStreak: 3, wins: [1, 0, 2, 1, 0, 1] });
  assert.is(winPercent(statistics), 71);
});

test('dealing passes over finished puzzles, and once all are finished deals practice', () => {
  const open = rebooting();
  const other = (open().progress.round.number % 7) + 1;
  open().begin(other);
  const answers = [];
  for (let round = 0; round < 7; round++) {
    answers.push(open().progress.round.answer);
    finish(open, 0);
    open().begin();
  }
  assert.equal(answers.sort(), answersIn(small).sort());
  assert.ok(open().progress.round.practice);
  finish(open, 0);
  assert.is(open().progress.statistics.played, 7);
});

test('a finished puzzle comes back with its board, and is replayed only as practice', () => {
  const open = rebooting();
  open().begin(3);
  open().setHard(true);
  finish(open, 0);
  const { round, statistics } = open().progress;
  open().begin();
  open().begin(3);
  assert.equal(open().progress.round, round);
  open().begin(3, true);
  has(open().progress.round, { number: 3, guesses: [], practice: true });
  open().setHard(false);
  finish(open, 6);
  open().begin(3);
  has(open().progress, { round, statistics });
});

test('a puzzle whose board is forgotten is practice', () => {
  const words = wordsFor('en');
  const open = rebooting(words);
  for (const number of [words.answerCount, ...Array.from({ length: 20 }, (_, index) => index + 1)]) {
    open().begin(number);
    finish(open, 0);
  }
  open().begin(words.answerCount);
  has(open().progress.round, { guesses: [], practice: true });
});

test('whatever is played, each puzzle counts once and no guess or typed row is lost', async () => {
  const action = fc.tuple(
    fc.constantFrom('number', 'again', 'next', 'win', 'miss', 'type'),
    fc.integer({ min: 1, max: 7 }),
  );
  await always(
    [fc.array(action, { minLength: 20, maxLength: 60 })],
    (actions) => {
      const open = rebooting();
      const finished = new Set();
      for (const [name, number] of actions) {
        const before = open().progress;
        if (name === 'win' || name === 'miss') open().guess(name === 'win' ? before.round.answer : 'GEESE');
        else if (name !== 'type') open().begin(name === 'next' ? undefined : number, name === 'again');
        else if (!isOver(before.round)) open().keep('AB');
        const { round, waiting, statistics } = open().progress;
        if (isOver(round)) finished.add(round.number);
        assert.is(statistics.played, finished.size);
        if (['win', 'miss', 'type'].includes(name)) continue;
        for (const { number, guesses, typed } of [before.round, ...before.waiting].filter((old) => !isOver(old)))
          if (guesses.length || typed)
            has(
              [round, ...waiting].find((kept) => kept.number === number),
              { guesses, typed },
            );
      }
    },
    60,
  );
});

test('a repeated guess is refused at no cost', () => {
  const open = rebooting();
  assert.equal([open().guess('GEESE'), open().guess('GEESE')], [undefined, 'Already tried']);
  assert.equal(open().progress.round.guesses, ['GEESE']);
});

test('a row typed before any guess waits for the daily, and hard mode outlasts a game that began without it', () => {
  const open = rebooting();
  open().begin(1);
  open().guess('GEESE');
  open().begin(2);
  open().keep('CRAN');
  open().begin(3);
  open().setHard(true);
  finish(open, 0);
  open().begin();
  has(open().progress.round, { number: 2, typed: 'CRAN', hard: true });
  finish(open, 0);
  open().begin();
  has(open().progress.round, { number: 1, hard: false });
  finish(open, 0);
  open().begin();
  has(open().progress.round, { guesses: [], hard: true });
});

const released = (key, answer, guesses) =>
  `${key}|1|1|1/6|${JSON.stringify({
    dealt: 2,
    round: { number: 2, answer, hard: true, guesses, typed: '' },
    waiting: [],
    statistics: { played: 3, streak: 1, bestStreak: 2, wins: [1, 0, 1, 0, 0, 0] },
  })}`;

test('a save of release 1.0.0 keeps its hard mode, and its finished puzzle does not count again', () => {
  const answer = wordsFor('en').answer(2);
  const open = rebooting(wordsFor('en'), memoryStore([released('wordle-en', answer, [answer])]));
  open().begin();
  has(open().progress.round, { number: 1001, hard: true });
  open().begin(2);
  assert.equal([open().progress.round.guesses, open().progress.statistics.played], [[answer], 3]);
});

test("an own list's saves belong to its words, also those of release 1.0.0", () => {
  const saves = memoryStore([released('wordle-test', 'THOSE', ['GEESE'])]);
  const other = rebooting(wordsOf(['tiger', 'zebra']), saves);
  assert.is(other().progress.statistics.played, 0);
  finish(other, 0);
  has(rebooting(small, saves)().progress.round, { answer: 'THOSE', guesses: ['GEESE'] });
  assert.is(other().progress.statistics.played, 1);
});

test('a restore refuses a Wordle save that the game could not play', async () => {
  const sound = [released('wordle-past', 'THOSE', []), 'wordle-en-past|1|0||{"done":"1","boards":[]}'];
  assert.equal(await checkRestore(sound), sound);
  for (const record of [
    released('wordle-en', 'THOSE', ['AB']),
    released('wordle-en', 'those', []),
    'wordle-en-past|1|0||{"done":"","boards":["7"]}',
  ])
    await rejects(checkRestore([record]), /cannot read/);
});

test('a numbered puzzle does not lose the game in progress', () => {
  const open = rebooting();
  open().guess('BABES');
  open().keep('CR');
  const { round } = open().progress;
  open().begin((round.number % 7) + 1);
  has(open().progress.round, { answer: small.answer((round.number % 7) + 1), guesses: [], typed: '' });
  finish(open, 1);
  open().begin();
  assert.equal(open().progress.round, round);
});

test('a number outside the list is refused, and nothing changes', () => {
  const open = rebooting();
  const { progress } = open();
  for (const number of [0, -1, 8, 1.5, NaN, Infinity]) refuses(() => open().begin(number));
  assert.equal(open().progress, progress);
});

test('unfinished games cannot pile up without end', () => {
  const open = rebooting(wordsFor('en'));
  assert.throws(() => {
    for (let number = 1; number < 50; number++) {
      open().begin(number);
      open().guess('XYLYL');
      open().guess('GEESE');
    }
  }, /Finish a game first/);
});

test('hard mode is chosen before the first guess, and lasts into the next game', () => {
  const open = rebooting();
  open().begin(answersIn(small).indexOf('ABBEY') + 1);
  open().setHard(true);
  open().guess('BABES');
  assert.match(open().guess('CRANE'), /must/i);
  finish(open, 0);
  open().begin();
  has(open().progress.round, { hard: true, guesses: [] });
});

test('a game can be won after an update drops its answer', () => {
  const saves = memoryStore();
  const { answer } = rebooting({ ...small, code: 'en' }, saves)().progress.round;
  const open = rebooting({ ...wordsOf(['other']), code: 'en' }, saves);
  assert.is(open().guess(answer), undefined);
  open().begin();
  assert.equal([open().progress.statistics.streak, open().progress.round.answer], [1, 'OTHER']);
});

test.run();
