import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readDictionary } from '../../scripts/root.ts';
import { readLabels } from '../../scripts/sources/words/files.ts';
import { findHives } from '../../src/games/bee/build/hives.ts';
import { readLists } from '../../src/games/bee/build/lists.ts';
import { Length } from '../../src/games/bee/rules/word-format.ts';

const LARGEST_NOTICE = 1500;

/** Samples show how each language's accents fold, and which tier a base form and an inflection have. */
const EDITIONS = {
  de: { ownLetters: 'äöü', required: ['strasse', 'schön', 'laufen'], bonus: ['strassen', 'schöner', 'läuft'] },
  fr: { ownLetters: '', required: ['coeur', 'ecole', 'garcon'], bonus: ['coeurs', 'ecoles', 'aimait'] },
  es: { ownLetters: 'ñ', required: ['niño', 'arbol', 'cantar'], bonus: ['niños', 'cantaba', 'arboles'] },
  it: { ownLetters: '', required: ['citta', 'gatto', 'cantare'], bonus: ['gatti', 'cantava', 'andro'] },
  pt: { ownLetters: '', required: ['coracao', 'voce', 'cantar'], bonus: ['coracoes', 'cantava', 'gatos'] },
  sv: { ownLetters: 'åäö', required: ['björn', 'fråga', 'vägg'], bonus: ['frågade', 'väggen', 'huset'] },
};

const assertNone = (words: Set<string>): void => assert.equal([...words], []);

for (const [code, samples] of Object.entries(EDITIONS)) {
  const folder = `editions/${code}/bee`;
  const labels = (name: string) => readLabels(`${folder}/${name}.txt`);
  const [required, bonus] = [labels('required'), labels('bonus')];
  const accepted = required.union(bonus);

  test(`${code}: Bee words are sorted, typable and fit a puzzle`, () => {
    const shape = new RegExp(`^[a-z${samples.ownLetters}]{4,15}$`);
    for (const tier of ['required', 'bonus']) {
      const words = readDictionary(`${folder}/${tier}.txt`).split('\n').slice(0, -1);
      const isStray = (word, index) => !shape.test(word) || new Set(word).size > 7 || words[index - 1] >= word;
      assert.equal(words.filter(isStray), []);
    }
    assertNone(required.intersection(bonus));
  });

  test(`${code}: base forms are required and inflections are bonus words, folded as in Wordle`, () => {
    assertNone(new Set(samples.required).difference(required));
    assertNone(new Set(samples.bonus).difference(bonus));
  });

  test(`${code}: the tiers follow their block and allow lists`, () => {
    const demoted = labels('block-required').union(labels('block-required-2'));
    assertNone(accepted.intersection(labels('block').union(readLabels(`wordle/${code}/block.txt`))));
    assertNone(required.intersection(demoted));
    assertNone(labels('allow-required').difference(demoted).difference(required));
    assertNone(labels('allow').difference(accepted));
  });

  test(`${code}: 2,500 short or regular classic puzzles, from 600 letter sets`, () => {
    const keyCounts = findHives(readLists(readDictionary, code))
      .filter(({ isClassic }) => isClassic)
      .map(({ lengths }) => lengths.filter((length) => length === Length.Short || length === Length.Regular).length)
      .filter(Boolean);
    const puzzles = keyCounts.reduce((sum, count) => sum + count);
    assert.ok(keyCounts.length >= 600 && puzzles >= 2500, `${puzzles} puzzles from ${keyCounts.length} sets`);
  });

  test(`${code}: the Bee's notice names a licence and is short enough to ship`, () => {
    const notice = readDictionary(`${folder}/NOTICE`);
    assert.match(notice, /licen[cs]e/i);
    assert.ok(Buffer.byteLength(notice) < LARGEST_NOTICE);
  });
}

test.run();
