import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readBeeWords, storedWords } from '../../../devices/flash-image/bee-words.ts';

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

test.run();
