import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { countHints, hintAxes, noHints, twoLetterStarts } from '../../../src/games/bee/hints.ts';
import { pointsOf, RANK_NAMES, rankOf } from '../../../src/games/bee/rules.ts';
import { arrange, shuffle } from '../../../src/games/bee/shuffle.ts';
import { createRandom } from '../../../src/random.ts';
import { always } from '../../support/expect.ts';

const RANKS = Object.entries({
  Beginner: 0,
  'Good Start': 2,
  'Moving Up': 5,
  Good: 8,
  Solid: 15,
  Nice: 25,
  Great: 40,
  Amazing: 50,
  Genius: 70,
  'Queen Bee': 100,
});

test('four letters score 1 and longer words their length; a pangram adds 7, the buzzword 10 instead', () => {
  const words = ['coin', 'scoot', 'cotton', 'concoctions', 'constricts', 'constrict'];
  assert.equal(
    words.map((word) => pointsOf(word, 'constri', 'constrict')),
    [1, 5, 6, 11, 17, 19],
  );
});

test('a rank begins at its share of the points, rounded to the nearest point', () => {
  for (let points = 25; points <= 400; points++) {
    const reached = (score) => RANKS.findLast(([, percent]) => score >= Math.round((points * percent) / 100))[0];
    const scores = [...Array(points + 1).keys()];
    assert.is(
      scores.find((score) => RANK_NAMES[rankOf(score, points)] !== reached(score)),
      undefined,
      `of ${points}`,
    );
  }
});

test('the smallest puzzle also starts at Beginner and ends at Queen Bee', () => {
  assert.equal([RANK_NAMES[rankOf(0, 17)], RANK_NAMES[rankOf(17, 17)]], ['Beginner', 'Queen Bee']);
});

test('a shuffle always changes the order, and keeps the letters and the key in the middle', () => {
  always(
    [fc.integer()],
    (seed) => {
      const shuffled = shuffle(arrange('constri'), createRandom(seed));
      assert.is.not(shuffled, arrange('constri'));
      assert.equal([shuffled[3], [...shuffled].sort().join('')], ['c', 'cinorst']);
    },
    3000,
  );
});

test('hints count words by first letter and length, and by their first two letters', () => {
  const counts = countHints(countHints(noHints(), ['scoot', 'coin']), ['corn', 'crisis', 'concoctions']);
  assert.equal(counts, {
    grid: { c: 4, s: 1, 4: 2, 5: 1, 6: 1, 11: 1, c4: 2, c6: 1, c11: 1, s5: 1 },
    starts: { co: 3, cr: 1, sc: 1 },
    total: 5,
  });
  assert.equal(hintAxes(counts, 'sonctri'), { letters: ['c', 's'], lengths: [4, 5, 6, 11] });
  assert.equal(twoLetterStarts(counts), ['CO 3', 'CR 1', 'SC 1']);
});

test.run();
