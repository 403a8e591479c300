import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { dealableSets, isClassic } from '../../scripts/sources/editions/puzzles.ts';
import { readLabels } from '../../scripts/sources/words/files.ts';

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

const read = (path: string): string => readFileSync(new URL(`../../dictionary/${path}`, import.meta.url), 'utf8');
const assertNone = (words: Set<string>): void => assert.equal([...words], []);

for (const [code, samples] of Object.entries(EDITIONS)) {
  const folder = `editions/${code}/bee`;
  const labels = (name: string) => readLabels(`${folder}/${name}.txt`);
  const [required, bonus] = [labels('required'), labels('bonus')];
  const accepted = required.union(bonus);

  test(`${code}: Bee words are sorted, typable and fit a puzzle`, () => {
    const shape = new RegExp(`^[a-z${samples.ownLetters}]{4,15}$`);
    for (const tier of ['required', 'bonus']) {
      const words = read(`${folder}/${tier}.txt`).split('\n').slice(0, -1);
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

  test(`${code}: 2,500 classic puzzles or more, from 600 letter sets or more`, () => {
    const classic = JSON.parse(read(`${folder}/classic.json`));
    const sets = dealableSets([...required], [...labels('block-buzzwords')], classic).filter(({ letters }) =>
      isClassic(letters, classic),
    );
    const puzzles = sets.flatMap(({ keys }) => keys).length;
    assert.ok(sets.length >= 600 && puzzles >= 2500, `${puzzles} puzzles from ${sets.length} sets`);
  });

  test(`${code}: the Bee's notice names a licence and is short enough to ship`, () => {
    const notice = read(`${folder}/NOTICE`);
    assert.match(notice, /licen[cs]e/i);
    assert.ok(Buffer.byteLength(notice) < LARGEST_NOTICE);
  });
}

test.run();
