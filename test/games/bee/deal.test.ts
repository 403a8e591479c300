import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LENGTH_STARTS } from '../../../src/games/bee/build/hives.ts';
import { missingWords } from '../../../src/games/bee/rules/answers.ts';
import { deal } from '../../../src/games/bee/rules/deal.ts';
import { setOf } from '../../../src/games/bee/rules/letters.ts';
import { createBee } from '../../../src/games/bee/rules/puzzle.ts';
import { lists, play, sessionOf } from './dictionaries.ts';

function dealer(options) {
  const session = sessionOf('constri');
  return (more) => {
    Object.assign(session.settings, options, more);
    const { code, change } = deal(session);
    Object.assign(session.player, change);
    return code;
  };
}

/** Deals until a puzzle comes again. */
function cycle(options) {
  const next = dealer(options);
  const codes = new Set();
  for (let code = next(); !codes.has(code); code = next()) codes.add(code);
  const again = Array.from({ length: 500 }, () => next());
  assert.equal(
    again.filter((code) => !codes.has(code)).slice(options.anyLetters ? 3 : 0),
    [],
    'one came twice before these were dealt',
  );
  return [...codes];
}

function closest(codes) {
  const seen = new Map();
  return codes.reduce((least, code, at) => {
    const gap = at - (seen.get(setOf(code)) ?? -Infinity);
    seen.set(setOf(code), at);
    return Math.min(least, gap);
  }, Infinity);
}

for (const length of [0, 1, 2]) {
  test(`classic Bees of length ${length} are classic, of that length, and far from their like`, () => {
    const { dictionary } = sessionOf('constri');
    const codes = cycle({ beeLength: length });
    const isGrim = new RegExp(`^(${lists().grimStarts.join('|')})`);
    assert.ok(codes.length > [1500, 1000, 800][length], `${codes.length}`);
    assert.ok(closest(codes) > 80);
    for (const code of codes) {
      const bee = createBee(dictionary, code);
      const forms = missingWords(dictionary, bee).filter((word) => /(ed|ing)$/.test(word));
      assert.not(/s|e.*r|r.*e/.test(code) || 3 * forms.length > bee.total, code);
      assert.ok(bee.total >= LENGTH_STARTS[length] && bee.total < LENGTH_STARTS[length + 1], code);
      assert.ok(bee.buzzword && !isGrim.test(bee.buzzword), code);
    }
  });
}

test('any letters deals the classic Bees and as many others', () => {
  const codes = cycle({ anyLetters: true });
  assert.ok(codes.length > 3000, `${codes.length}`);
  assert.ok(codes.slice(0, 20).some((code) => code.includes('s')));
  assert.ok(codes.slice(0, 20).some((code) => !/s|e.*r|r.*e/.test(code)));
});

test('changing the settings brings no puzzle twice, and no letters close together', () => {
  const next = dealer();
  const codes = Array.from({ length: 1500 }, (_, at) => next({ beeLength: at % 3, anyLetters: at % 50 > 25 }));
  assert.is(new Set(codes).size, codes.length);
  assert.ok(closest(codes) > 8);
});

test('a Bee that was played by its code is not dealt', () => {
  const { code } = deal(sessionOf('constri'));
  const session = sessionOf(code);
  play(session, [session.bee.buzzword]);
  assert.is.not(deal(session).code, code);
});

test.run();
