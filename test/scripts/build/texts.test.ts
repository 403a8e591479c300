// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { fontCodeOf } from '../../../scripts/build/font-codes.ts';
import { parseSource } from '../../../scripts/build/source-files.ts';
import { extractTexts } from '../../../scripts/build/texts.ts';
import { ENGLISH } from '../../../scripts/build/translations.ts';
import { fillSlots, markOf, t } from '../../../src/text.ts';

const test = suite('texts in the source');

/** Builds one expression, and runs it as a board would. */
function built(expression, values = {}, translations = ENGLISH) {
  const { bytes, sources } = extractTexts([parseSource('own.ts', `(${expression})`)], () => true, translations);
  const $text = (at, length, slots) => fillSlots(Buffer.from(bytes).toString('latin1', at, at + length), slots);
  const code = sources.get('own.ts').replace(/import\{.*?\}from".*?";/g, '');
  return new Function('$text', '$mark', ...Object.keys(values), `return ${code}`)(
    $text,
    markOf,
    ...Object.values(values),
  );
}

const onComputer = (expression, values) =>
  new Function('t', ...Object.keys(values), `return ${expression}`)(t, ...Object.values(values));

test('each way to write a text gives the same on a board as on a computer', () => {
  const words = "t.plural(n, '1 word', `${n} words, {choose}`)";
  for (const [expression, n, expected] of [
    [words, 0, '0 words, B'],
    [words, 1, '1 word'],
    [words, 2, '2 words, B'],
    ["t.list('Short, yes', `${n} long`, '{back}')", 4, ['Short, yes', '4 long', 'Y']],
    ["t.context('verb')`Play ${n}`", 3, 'Play 3'],
    ["t.context('rank').list('Good', 'Nice')[n]", 1, 'Nice'],
    ["t.context('rank').plural(n, 'one', 'more')", 1, 'one'],
    ['t.untranslated`No ${n} {next}`', 5, 'No 5 A'],
    ['t.unaccented`Adding ${n}`', 5, 'Adding 5'],
    ['t`${n} of ${t`in ${n + 1}`}\n${n}`', 1, '1 of in 2\n1'],
  ]) {
    assert.equal(built(expression, { n }), expected);
    assert.equal(onComputer(expression, { n }), expected);
  }
});

const translating = (edition, table) => ({ edition, formsOf: ({ context, english }) => table[context + english] });

test('a translation may reorder values and buttons, and has its own letters and rule for plurals', () => {
  const french = translating('fr', {
    '{0} then {1} {back}': ['{back} {1} après {0}'],
    '1 word': ['{0} mot', '{0} mots'],
    verbPlay: ['Jouer'],
    Adding: ['Ajouté, œuf'],
  });
  const inFrench = (expression, n) => built(expression, { n }, french);
  assert.is(inFrench('t`${n} then ${n + 1} {back}`', 1), `Y 2 apr${fontCodeOf('è', 'fr')}s 1`);
  assert.equal(
    [0, 1, 2].map((n) => inFrench("t.plural(n, '1 word', `${n} words`)", n)),
    ['0 mot', '1 mot', '2 mots'],
  );
  assert.is(inFrench("t.context('verb')`Play`"), 'Jouer');
  assert.is(inFrench('t.unaccented`Adding`'), 'Ajoute, oeuf');
  assert.is(inFrench('t.untranslated`Adding`'), 'Adding');
});

test('a text that the build cannot read is refused by file and line', () => {
  assert.throws(() => built('\nt.list(name)'), /own\.ts:2: write the text itself/);
  assert.throws(() => built("t.plural(n, 'one')"), /own\.ts:1: t\.plural takes/);
  assert.throws(() => built('t`${n} {0}`'), /own\.ts:1: \{0\} is no button/);
});

test.run();
