import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Day } from '../../../src/daily/dates.ts';
import { loadDays, runOf } from '../../../src/daily/days.ts';
import { missingWords } from '../../../src/games/bee/rules/answers.ts';
import { begin, chooseBee, findBee, openSession } from '../../../src/games/bee/rules/begin.ts';
import { findsOf } from '../../../src/games/bee/rules/finds.ts';
import { readFirstRelease } from '../../../src/games/bee/rules/first-release.lazy.ts';
import { Verdict } from '../../../src/games/bee/rules/guess.ts';
import { BEE_SAVE, keyOf, PLAYER_SAVE } from '../../../src/games/bee/rules/saves.ts';
import { Rank } from '../../../src/games/bee/rules/scoring.ts';
import { codeOf, end, nextToLeave, SHELF_SIZE, shelved } from '../../../src/games/bee/rules/shelf.ts';
import { statisticsOf } from '../../../src/games/bee/rules/statistics.ts';
import { always, has } from '../../support/expect.ts';
import { memoryStore } from '../../support/memory-store.ts';
import { dictionaryOf, play, sessionOf } from './dictionaries.ts';

const start = (session, code = 'new') => begin(session, chooseBee(session, code));
const find = (session, count) => play(session, missingWords(session.dictionary, session.bee).slice(0, count));
const statistics = ({ player, bee }) => statisticsOf(player.totals, bee);

/** The codes on the shelf, the oldest first. */
const onShelf = (session) =>
  shelved(session)
    .map((save) => codeOf(session, save))
    .reverse();

/** The same saves, with a power cut after so many writes. */
function cutAfter(writes, saves) {
  let left = writes;
  const failing =
    (name) =>
    (...values) => {
      if (left-- <= 0) throw new Error('cut');
      saves[name](...values);
    };
  return { ...saves, store: failing('store'), remove: failing('remove') };
}

/** Plays a word of each of so many new Bees, and returns their codes. */
const playMany = (session, count, words = 1) =>
  Array.from({ length: count }, () => {
    start(session);
    find(session, words);
    return session.bee.code;
  });

test('a Bee is taken up again by its code, in any order of the outer letters', () => {
  const { saves } = sessionOf('constri');
  play(sessionOf(undefined, saves), ['coin', 'sirocco']);
  sessionOf('eadirst', saves);
  for (const _ of [1, 2, 3]) sessionOf('new', saves);
  const { bee } = sessionOf('cirtsno', saves);
  assert.equal([bee.code, findsOf(bee, false), findsOf(bee, true)], ['constri', ['coin'], ['sirocco']]);
  assert.equal(sessionOf(undefined, saves).bee, bee);
  assert.is(sessionOf('ocnstri', saves).bee.score, 0);
});

test('letters with no pangram can be played, and bad ones change nothing', () => {
  const session = sessionOf('aqzxtch');
  has(session.bee, { buzzword: '', code: 'aqzxtch' });
  assert.is(play(session, ['chat'])[0].verdict, Verdict.Found);
  for (const code of ['', 'constr', 'constrc', 'constr1', 'constria', '0', 'a|1|1'])
    assert.throws(() => sessionOf(code, session.saves), /seven different letters/);
  assert.throws(() => sessionOf('qzxjkvw', session.saves), /No common word/);
  assert.equal(sessionOf(undefined, session.saves).bee, session.bee);
});

test('a full shelf loses the Bee untouched longest, won or not, as announced, and none to an untouched one', () => {
  const session = sessionOf();
  const codes = playMany(session, SHELF_SIZE - 1).concat(playMany(session, 1, 999));
  start(session, codes[0]);
  codes.push(codes.shift());
  for (const _ of [1, 2, 3]) start(session);
  assert.equal(onShelf(session), codes);
  for (const _ of [1, 2]) {
    start(session);
    assert.is(nextToLeave(session), codes.shift());
    find(session, 1);
    codes.push(session.bee.code);
    assert.equal(onShelf(session), codes);
  }
  has(statistics(session), { played: SHELF_SIZE + 2 });
});

test('however Bees come and go, the shelf has the last played and each counts once for good', async () => {
  const codes = playMany(sessionOf(), SHELF_SIZE + 4);
  const filled = sessionOf(codes[0]);
  for (const code of codes.slice(0, SHELF_SIZE)) {
    start(filled, code);
    find(filled, 1);
  }
  await always(
    [fc.array(fc.tuple(fc.constantFrom(...codes), fc.nat(2)), { minLength: 10, maxLength: 30 })],
    (turns) => {
      const saves = memoryStore(filled.saves.texts);
      let shelf = codes.slice(0, SHELF_SIZE);
      const counted = new Set(shelf);
      const gone = new Set();
      let words = SHELF_SIZE;
      for (const [code, count] of turns) {
        find(sessionOf(code, saves), count);
        if (count || shelf.includes(code)) shelf = shelf.filter((other) => other !== code).concat(code);
        if (shelf.length > SHELF_SIZE) gone.add(shelf.shift());
        if (count) counted.add(code);
        if (!gone.has(code)) words += count;
      }
      const session = sessionOf(undefined, saves);
      assert.equal(onShelf(session), shelf);
      has(statistics(session), { played: counted.size, words });
    },
    25,
  );
});

test('wherever the power is cut as a Bee leaves the shelf, no other goes and none counts twice', () => {
  const full = sessionOf();
  const codes = playMany(full, SHELF_SIZE);
  let cuts = 0;
  for (let isWhole = false; !isWhole; cuts++) {
    const saves = memoryStore(full.saves.texts);
    try {
      play(sessionOf('2027-01-01', cutAfter(cuts, saves)), ['acid']);
      isWhole = true;
    } catch (error) {
      assert.is(error.message, 'cut');
    }
    const session = sessionOf('2027-01-01', saves);
    play(session, ['acid']);
    assert.equal(onShelf(session), [...codes.slice(1), 'abcdilo']);
    assert.is(runOf(loadDays(saves), Day.Launch), 1);
    start(session, codes[0]);
    find(session, 1);
    has(statistics(session), { played: SHELF_SIZE + 1, words: SHELF_SIZE + 1 });
  }
  assert.ok(cuts > 5);
});

test('an ended Bee keeps its finds and takes no more', () => {
  const session = sessionOf('constri');
  play(session, ['coin']);
  start(session);
  end(session, findBee(session, 'constri'));
  assert.is(session.saves.list('bee')[0].resume, true);
  start(session, 'constri');
  assert.is(play(session, ['icon'])[0].verdict, Verdict.Ended);
  assert.equal(findsOf(session.bee, false), ['coin']);
});

test('a new Bee can be undone, also when the one before was untouched', () => {
  const session = sessionOf('constri');
  start(session);
  start(session, 'undo');
  assert.is(session.bee.code, 'constri');
});

test('the run of Geniuses waits for the Bee in play, and mends when a Bee is taken up again', () => {
  const session = sessionOf();
  playMany(session, 35, 999);
  const [weak] = playMany(session, 1);
  has(statistics(session), { run: 35, bestRun: 35 });
  playMany(session, 1, 999);
  has(statistics(session), { run: 1, bestRun: 35 });
  start(session, weak);
  find(session, 999);
  has(statistics(session), { run: 37, bestRun: 37, played: 37, reached: Array(Rank.Count).fill(37) });
});

test('however Bees are swapped, each counts once', async () => {
  const codes = ['constri', 'eadirst', 'oafruvy', 'aqzxtch'];
  await always(
    [fc.array(fc.tuple(fc.constantFrom(...codes), fc.nat(6)), { maxLength: 12 })],
    (turns) => {
      const saves = memoryStore();
      for (const [code, count] of turns) find(sessionOf(code, saves), count);
      const bees = codes.map((code) => saves.load(keyOf('en', code), BEE_SAVE)).filter((bee) => bee.code);
      const sum = (of) => bees.reduce((total, bee) => total + of(bee), 0);
      has(statistics(sessionOf(undefined, saves)), {
        played: bees.length,
        words: sum((bee) => bee.count),
        pangrams: sum((bee) => bee.pangrams),
        reached: Array.from({ length: Rank.Count }, (_, rank) => sum((bee) => +(bee.rank >= rank))),
      });
    },
    40,
  );
});

test("a gift's first Bee is dealt once, also on a used board", () => {
  const { dictionary, language, saves, random, settings } = sessionOf('constri');
  assert.is(openSession({ dictionary, language, saves, random, settings }, undefined, 'grandmo').bee.code, 'grandmo');
  const { code } = sessionOf('new', saves).bee;
  assert.is(openSession({ dictionary, language, saves, random, settings }, undefined, 'grandmo').bee.code, code);
});

test('after an update every find stays and scores, and the rank does not fall', () => {
  const before = dictionaryOf(['coin', 'cocco'], ['icon']);
  const { saves } = sessionOf('constri', undefined, before);
  play(sessionOf(undefined, saves, before), ['icon', 'coin', 'cocco']);
  sessionOf('iconstr', saves, before);
  const session = sessionOf('constri', saves);
  has(session.bee, { count: 2, bonus: 1, total: 62, score: 7, rank: Rank.QueenBee });
  has(statistics(session), { played: 1, words: 3 });
});

const OLD = { stamp: 636188, buzzword: 'constrict', code: 'constri', total: 59, points: 421 };

function oldSaves(...bees) {
  const saves = memoryStore();
  for (const bee of bees) saves.store(`bee-${bee.serial & 1}`, { version: 1 }, bee, '', true);
  return saves;
}

test('both Bees of the first release move onto the shelf, wherever the power is cut', () => {
  for (let writes = 0; writes < 5; writes++) {
    const saves = oldSaves(
      { ...OLD, serial: 8, count: 2, score: 6, found: ' coin scoot', bonus: ' cirri iconic' },
      { ...OLD, serial: 7, code: 'eadirst', buzzword: 'astride', count: 59, score: 421, found: ' read', bonus: '' },
    );
    assert.throws(() => sessionOf(undefined, cutAfter(writes, saves)), /cut/);
    const session = sessionOf(undefined, saves);
    assert.equal([findsOf(session.bee, false), findsOf(session.bee, true)], [['coin', 'scoot', 'iconic'], ['cirri']]);
    assert.is(session.bee.score, 17);
    has(statistics(session), { played: 2, words: 5 });
    has(sessionOf('eadirst', saves).bee, { count: 1, rank: Rank.QueenBee });
  }
});

test('a won Bee of the first release that was started again keeps the win', () => {
  const saves = oldSaves(
    { ...OLD, serial: 1, count: 59, score: 421, found: ' coin scoot', bonus: '' },
    { ...OLD, serial: 2, count: 2, score: 2, found: ' icon coin', bonus: '' },
  );
  has(sessionOf(undefined, saves).bee, { found: ' coin scoot icon ', rank: Rank.QueenBee });
});

test('saves of an unknown shape are not read', () => {
  const { bee, player } = sessionOf('constri');
  for (const raw of [{}, null, { ...bee, code: 'abc' }, { ...bee, rank: 10 }, { ...bee, found: 3 }])
    for (const kind of [BEE_SAVE, { read: readFirstRelease }]) assert.throws(() => kind.read(raw, 1));
  for (const change of [{ dealt: [0, 0, 0, 0, 0, 1.5] }, { dealt: [] }, { seed: -1 }, { untouched: {} }])
    assert.throws(() => PLAYER_SAVE.read({ ...player, ...change }, 1));
});

test.run();
