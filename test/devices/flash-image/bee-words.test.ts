import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readBeeWords, storedWords } from '../../../devices/flash-image/bee-words.ts';
import { recordsOf } from '../../../devices/flash-image/records.ts';
import { hasOwnWord } from '../../../src/gift.ts';

const wordOf = (minLength) => fc.string({ unit: fc.constantFrom(...'aeilnoz'), minLength, maxLength: 15, size: 'max' });

test('a list gives the words that a Bee could take, and says why not the others', () => {
  const { words, report } = readBeeWords('Spelling\n1. tiger\n2. cat\n3. elephant\n4. scramble\n5. Œuvre');
  assert.equal(words, ['tiger', 'elephant', 'oeuvre']);
  assert.match(report.join(), /"Spelling".*fewer than four letters: "cat".*seven different letters: "scramble"/);
});

test('typed names may have spaces or commas between them', () => {
  assert.equal(readBeeWords('Nonna Zuzu, Renée; words').words, ['nonna', 'zuzu', 'renee', 'words']);
});

test("an edition's own letters stay, and are stored as its Bee spells them", () => {
  const spelt = ['en', 'de', 'es'].map((edition) => readBeeWords('Bärbel, Toño', undefined, edition).words);
  assert.equal(spelt.map(storedWords), ['barbel tono', 'b{rbel tono', 'barbel to~o']);
});

test('300 words of any length fit their sector, and only they are found there', () => {
  const lists = fc
    .integer({ min: 4, max: 15 })
    .chain((least) => fc.uniqueArray(wordOf(least), { minLength: 320, maxLength: 320 }));
  const areFound = (all) => {
    const words = all.slice(0, 300);
    const [[, record]] = recordsOf({ gift: { words: words.join(' ') } });
    const stored = new TextDecoder().decode(record.subarray(12, -12));
    const tried = [...all, ...words.map((word) => word.slice(0, -1))];
    assert.equal(
      tried.filter((word) => hasOwnWord(stored, word)),
      tried.filter((word) => words.includes(word)),
    );
  };
  return fc.assert(fc.property(lists, areFound), { seed: 3, numRuns: 30 });
});

test('a list past the room is refused with how many would fit', async () => {
  const [words] = await fc.sample(fc.uniqueArray(wordOf(15), { minLength: 400, maxLength: 400 }), {
    seed: 1,
    numRuns: 1,
  });
  assert.throws(() => readBeeWords(words.join('\n')), /400 own words.*first 313/);
  assert.is(storedWords(words.slice(0, 313)).length, 313 * 13 - 1);
});

test.run();
