import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { missingWords } from '../../../src/games/bee/rules/answers.ts';
import { findsOf } from '../../../src/games/bee/rules/finds.ts';
import { judge, MOST_BONUS_WORDS, Verdict } from '../../../src/games/bee/rules/guess.ts';
import { countHints, hintedWord, noHints, withHint } from '../../../src/games/bee/rules/hints.ts';
import { arrange, shuffle } from '../../../src/games/bee/rules/letters.ts';
import { Rank, rankByPoints } from '../../../src/games/bee/rules/scoring.ts';
import { goalText, inFull, verdictText } from '../../../src/games/bee/text.ts';
import { createRandom } from '../../../src/random.ts';
import { always, has } from '../../support/expect.ts';
import { scanBee } from '../../support/word-lists.ts';
import { play, sessionOf } from './dictionaries.ts';

const said = (session, words) => play(session, words.split(' ')).map((outcome) => inFull(verdictText(outcome)));

test("constri's five check words make 22 points", () => {
  const session = sessionOf('constri');
  play(session, ['coin', 'scoot', 'sonic', 'costs', 'cotton']);
  has(session.bee, { score: 22, count: 5, total: 62, longest: 'cotton' });
});

test('each guess has its verdict and its points', () => {
  const session = sessionOf('constri');
  assert.equal(
    said(session, 'coin constrict constricts sirocco cistron coin sirocco cot acorn torn cocc cococococococococo'),
    [
      ...['Found! +1', 'Buzzword! +19', 'Pangram! +17', 'Bonus word! +7', 'Not a word', 'Already found'],
      ...['Already found', 'Too short', 'Wrong letters', 'Missing key letter', 'Not a word', 'Too long'],
    ],
  );
  has(session.bee, { score: 44, count: 3, bonus: 1, pangrams: 2 });
});

test('everyday words are required, and junk is only a bonus', () => {
  for (const word of 'unease iconic titanic grandma orca nana epee bandana'.split(' ')) {
    const letters = [...new Set(`${word}eatinor`)].slice(0, 7).join('');
    assert.ok(play(sessionOf(letters), [word])[0].verdict <= Verdict.Buzzword, word);
  }
  for (const word of 'uniquer honester likest gooses dinnered'.split(' ')) {
    const letters = [...new Set(`${word}eatinor`)].slice(0, 7).join('');
    has(play(sessionOf(letters), [word])[0].bee, { count: 0, bonus: 1 });
  }
});

test('bonus words lead to Genius, but only the required ones to Queen Bee', () => {
  const session = sessionOf('constri');
  const [last, ...others] = scanBee('constri');
  play(session, [...scanBee('constri', 'bonus'), ...others]);
  assert.ok(session.bee.score > session.bee.points);
  assert.equal([session.bee.rank, inFull(goalText(session.bee))], [Rank.Genius, '1 word to Queen Bee']);
  assert.is(play(session, [last])[0].bee.rank, Rank.QueenBee);
});

test('two spellings are one word, and either finds it', () => {
  for (const words of ['favor favour', 'favour favor']) {
    const session = sessionOf('oafruvy');
    const { total } = session.bee;
    assert.is(total, scanBee('oafruvy').length - 1);
    assert.equal(said(session, words), [`Found! +${words.indexOf(' ')}`, 'Already found']);
    assert.not(missingWords(session.dictionary, session.bee).some((word) => word.startsWith('favo')));
  }
  assert.equal(said(sessionOf('uaforvy'), 'favour'), ['Found! +6']);
});

test('the shorter spelling does not cost the pangram', () => {
  const session = sessionOf('oaflruv');
  assert.equal(said(session, 'flavor flavour'), ['Found! +6', 'Bonus pangram! +14']);
  assert.is(session.bee.count, 1);
});

test('own words are bonus words', () => {
  const { dictionary, bee } = sessionOf('constri');
  assert.is(judge(dictionary, bee, 'nicco', () => 'rocco nicco').verdict, Verdict.Bonus);
  assert.is(judge(dictionary, bee, 'icco', () => 'rocco nicco').verdict, Verdict.NotAWord);
});

test('the largest Bee keeps every find, in any order, in a save of under 4 KB', async () => {
  const words = [...scanBee('eadirst'), ...scanBee('eadirst', 'bonus').slice(0, MOST_BONUS_WORDS)];
  await always(
    [fc.shuffledSubarray(words, { minLength: words.length })],
    (order) => {
      const session = sessionOf('eadirst');
      const scored = play(session, order);
      const kept = order.filter((_, index) => scored[index].points);
      assert.equal([...findsOf(session.bee, false), ...findsOf(session.bee, true)].sort(), kept.sort());
      assert.ok(words.length - kept.length === session.bee.spellings.length / 2);
      assert.ok(play(session, order).every(({ verdict }) => verdict === Verdict.AlreadyFound));
      assert.is(session.bee.rank, Rank.QueenBee);
      assert.ok(JSON.stringify(session.bee).length < 4096);
    },
    2,
  );
});

test('ranks start at their shares of the points', () => {
  const starts = [0, 2, 5, 8, 15, 25, 40, 50, 70];
  assert.equal(
    starts.map((score) => [rankByPoints(score - 1, 100), rankByPoints(score, 100)]),
    starts.map((_, rank) => [Math.max(0, rank - 1), rank]),
  );
});

test('hints count the pangrams left, and show one more letter each time of one word until it is found', () => {
  const session = sessionOf('constri');
  const missing = () => missingWords(session.dictionary, session.bee);
  play(session, ['constrict']);
  const pangrams = scanBee('constri').filter((word) => new Set(word).size === 7);
  assert.is(countHints(noHints(), missing(), 'constri').pangrams, pangrams.length - 1);
  const hint = () => {
    session.bee = withHint(session.bee, ` ${missing().join(' ')} `, session.random, 1);
    return hintedWord(session.bee).toUpperCase();
  };
  const shown = [hint(), hint(), hint()];
  const word = session.bee.hint;
  assert.equal(
    shown,
    [1, 2, 3].map((length) => word.slice(0, length).toUpperCase().padEnd(word.length, '.')),
  );
  play(session, [word]);
  assert.match(hint(), /^[A-Z]\.+$/);
  assert.is.not(session.bee.hint, word);
});

test('a shuffle moves the letters round the key', async () => {
  await always([fc.integer()], (seed) => {
    const after = shuffle(arrange('constri'), createRandom(seed));
    assert.is.not(after, 'onsctri');
    assert.equal([after[3], [...after].sort().join('')], ['c', 'cinorst']);
  });
});

test.run();
