import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readOwnList } from '../../../src/games/wordle/build/own-list.ts';
import { wordFrom } from './words.ts';

const LIST = 'crane\nväder\nseñor\nécole\nblåsa\n';
const WORDS = LIST.trim().split('\n');

for (const [form, text] of Object.entries({
  'plain lines': LIST,
  'no last line end': LIST.trim(),
  CRLF: LIST.replaceAll('\n', '\r\n'),
  'CR alone': LIST.replaceAll('\n', '\r'),
  'a byte-order mark': `\ufeff${LIST}`,
  capitals: LIST.toUpperCase(),
  'blank lines': `\n \n${LIST.replaceAll('\n', '\n\n')}`,
  'stray spaces': LIST.replaceAll('\n', ' \u00a0\n\t'),
  'decomposed accents': LIST.normalize('NFD'),
  'decomposed capitals': LIST.toUpperCase().normalize('NFD'),
  "a spreadsheet's quotes": LIST.replace(/.+/g, '"$&"'),
  'commas on one line': LIST.replaceAll('\n', ', '),
  'commas on several lines': 'crane, väder,\nseñor, école,\nblåsa',
  'spaces on one line': LIST.replaceAll('\n', ' '),
  numbers: LIST.replace(/.+/g, '1. $&'),
  'a heading': `Words\n${LIST}`,
  'a heading and other columns': `Words,Legs,\n${LIST.replace(/.+/g, '$&,4,\n,,')}`,
  'a title, semicolons and a column of other words': `My list;\n\nColour;Word\n${LIST.replace(/.+/g, 'brown;$&')}`,
  'a five-letter heading of its own': `No\tBeast\n${LIST.replace(/.+/g, '1\t$&')}`,
  'a row of sums': `Word,Legs\n${LIST.replace(/.+/g, '$&,4')}Total,20`,
  'a column of notes': `Beast,Note\n${LIST.replace(/.+/g, '$&,"has legs, or none"')}`,
  'a JSON array': JSON.stringify(WORDS, null, 2),
  'a JSON array with a name': JSON.stringify({ words: WORDS }),
  'JSON records': JSON.stringify(WORDS.map((word) => ({ colour: 'brown', word }))),
})) {
  test(`a list reads the same with ${form}`, () => {
    const { words, report } = readOwnList(text);
    assert.equal(words, ['CRANE', 'VÄDER', 'SEÑOR', 'ECOLE', 'BLÅSA']);
    assert.not.match(report.join(), 'Left out');
  });
}

test('what is left out comes with its line and the reason', () => {
  const list = 'crane\n\ncat\nplanet\nCRANE\ncr4ne\nслово\nv[der\ncrane slate\nslate';
  const { words, report } = readOwnList(list);
  assert.equal(words, ['CRANE', 'SLATE']);
  assert.equal(report.slice(1), [
    'Left out, not five letters: "cat" (line 3), "planet" (line 4).',
    'Left out, repeated: "CRANE" (line 5).',
    'Left out, a character that is not on the keyboard: "cr4ne" (line 6), "слово" (line 7), "v[der" (line 8).',
    'Left out, more than one word: "crane slate" (line 9).',
  ]);
});

test('a list that cannot be read without guessing is refused with the cause', () => {
  for (const [text, cause] of [
    ['["tiger", "zebra"', /JSON/],
    ['tiger\n"zebra\nhorse', /quote on line 2/],
    ['Animal,Colour\ntiger,brown\nzebra,white', /Which column.*"Animal".*"Colour"/],
    ['cat\ndog', /no five-letter words.*"cat" \(line 1\)/],
  ])
    assert.throws(() => readOwnList(text), cause);
});

test('any words give the same list in every format', () => {
  const lists = fc.uniqueArray(wordFrom('ABCEÄ'), { minLength: 1 });
  const formats = [
    (words) => words.join('\r\n'),
    (words) => words.join(', '),
    (words) => JSON.stringify(words),
    (words) => ['Id;Word', ...words.map((word, index) => `${index};${word}`)].join('\n'),
  ];
  const readsBack = (words) => {
    for (const format of formats) assert.equal(readOwnList(format(words)).words, words);
  };
  return fc.assert(fc.property(lists, readsBack), { seed: 12 });
});

test.run();
