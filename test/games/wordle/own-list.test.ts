import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readOwnList } from '../../../src/games/wordle/own-list.ts';

const LIST = 'crane\nväder\nseñor\nécole\nblåsa\n';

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
})) {
  test(`a list reads the same with ${form}`, () => {
    assert.equal(readOwnList(text), { words: ['CRANE', 'VÄDER', 'SEÑOR', 'ECOLE', 'BLÅSA'], leftOut: [] });
  });
}

test('what is left out comes with its line and the reason', () => {
  const { words, leftOut } = readOwnList('crane\n\ncat\nplanet\nCRANE\ncr4ne\nслово\nv[der\ncrane slate\nslate');
  assert.equal(words, ['CRANE', 'SLATE']);
  assert.equal(
    leftOut.map(({ line }) => line),
    [3, 4, 5, 6, 7, 8, 9],
  );
  [/3 letters/, /6 letters/, /repeats line 1/, /character/, /character/, /character/, /one word/].forEach(
    (reason, index) => {
      assert.match(leftOut[index].reason, reason);
    },
  );
});

test.run();
