import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { choicesOf, readList } from '../../src/lists/read-list.ts';
import { isRefusal } from '../../src/refusal.ts';

/** Takes any word, so that a heading or a stray cell would show. */
const ANY_WORD = {
  wanted: 'words',
  spell: (text) => text.toLowerCase(),
  faultOf: (word) => (/^\p{L}+$/u.test(word) ? undefined : 'not letters'),
};
const read = (text, column) => readList(text, ANY_WORD, column);
const wordsIn = (text, column) => read(text, column).words.sort().join(' ');

const WORDS = ['tiger', 'cat', 'elephant', 'koala'];
const ALL = WORDS.toSorted().join(' ');
const each = (format) => WORDS.map(format).join('\n');
const MEANINGS = ['a big cat, with stripes', 'a small pet', 'it has a trunk', 'lives in trees'];
const explained = (format) => each((word, at) => format(word, MEANINGS[at], at + 1));
const json = JSON.stringify;

for (const [form, text] of Object.entries({
  'a title and numbers': `Spelling list\n${each((word, at) => `${at + 1}. ${word}`)}`,
  'a title of one word over bullets': `Beast\n${each((word) => `•\t${word}`)}`,
  'a capitalised title': `Family\n${each(String)}`,
  'a title of five letters, set apart': `Beast\n\n${each(String)}`,
  'a title in capitals over capitalised words': 'ANIMALS\nTiger\nCat\nElephant\nKoala',
  'an underlined title': `beast\n=====\n${each(String)}`,
  'a title with commas': `Spelling list, Class 3B, March\n${each(String)}`,
  'a title over each group': 'Fierce\ntiger\ncat\n\nQuiet\nelephant\nkoala',
  'titles that end in colons': 'fierce:\ntiger\ncat\nquiet:\nelephant\nkoala',
  "a worksheet's fields": `Name: Alice\nDate: March\n\n${each(String)}`,
  'a note with commas': `${each(String)}\n\nPlease read, cover, and write each of them twice.`,
  comments: `# beasts\n// mostly\n${each(String)}`,
  'bare numbers': each((word, at) => `${at + 1} ${word}`),
  'numbers side by side': '1. tiger   3. elephant\n2. cat     4. koala',
  'numbers on one line': '1) tiger 2) cat 3) elephant 4) koala',
  'tick boxes and emphasis': each((word) => `- [ ] **${word}**`),
  'parts of speech': each((word) => `${word} (n.)`),
  'counts after a space': each((word, at) => `${word} ${100 - at}`),
  'weeks on a line each': 'Week 1: tiger, cat\nWeek 2: elephant, koala',
  'topics on a line each': 'Cats: tiger, cat\nOthers: elephant, koala',
  'weeks as headings': '## Week 1\ntiger, cat\n\n## Week 2\nelephant, koala',
  'weeks as plain lines': 'Week 1\ntiger\ncat\nWeek 2\nelephant\nkoala',
  'weeks as rows': 'Week 1,tiger,cat,elephant\nWeek 2,koala',
  'weeks as columns': 'Week 1\tWeek 2\ntiger\telephant\ncat\tkoala',
  'a cell of words for each week': 'Week,Words\n1,"tiger, cat"\n2,"elephant, koala"',
  'words under bulleted topics': '- Cats\n  - tiger\n  - cat\n- Others\n  - elephant\n  - koala',
  'meanings under bulleted words': explained((word, meaning) => `* ${word}\n  * ${meaning}`),
  'meanings on the next line': explained((word, meaning) => `${word}\n${meaning}\n`),
  'cards whose meanings may be one word': 'Tiger\nA big cat\n\nCat\nPet\n\nElephant\nIt is large\n\nKoala\nIt is grey',
  'labelled cards': explained((word, meaning) => `Word: ${word}\nMeaning: ${meaning}\n`),
  'capitalised words under plural topics': 'Hunters\nTiger\nCat\n\nGrazers\nElephant\nKoala',
  'grades as columns': 'Primer,First\ntiger,elephant\ncat,koala',
  'a word for each day': each((word, at) => `${['Mon', 'Tues', 'Thurs', 'Fri'][at]}day: ${word}`),
  'meanings after dashes': `Unit 3 vocabulary\n${explained((word, meaning, n) => `${n}. **${word}** – ${meaning}`)}`,
  'meanings after colons': explained((word, meaning) => `${word}: ${meaning}`),
  'meanings after parts of speech': explained((word, meaning) => `${word} n. ${meaning}`),
  'meanings after brackets': explained((word, meaning) => `${word} (noun) - ${meaning}`),
  'meanings after commas': explained((word, meaning) => `${word}, ${meaning}`),
  'meanings lined up with spaces': `Word      Meaning\n${explained((word, meaning) => word.padEnd(10) + meaning)}`,
  'meanings first': explained((word, meaning) => `${meaning}\t${word}`),
  'a meaning of two lines': `term,definition\n${explained((word) => `${word},"a beast\nthing"`)}`,
  'semicolons, and commas in the cells': `Word;Synonyms\n${each((word) => `${word};beast, brute, thing`)}`,
  'commas before the semicolons': `Synonyms;Word\n${each((word) => `beast, brute, thing;${word}`)}`,
  "a spreadsheet's error": `Legs,Word\n${each((word) => `#N/A,${word}`)}`,
  'JSON in a fence': `\`\`\`json\n${json(WORDS)}\n\`\`\``,
  'fields above the headings': `Class,3B\nMonth,March\n,\nWord,Meaning\n${each((word) => `${word},a beast`)}`,
  'fields above a table without headings': `Class,3B\nMonth,March\n${each((word) => `${word},a beast`)}`,
  'a title over the headings': `Spelling words,Spring\nWord,Meaning\n${each((word) => `${word},a beast`)}`,
  'headings of its own': `beast,meaning\n${explained((word, meaning) => `${word},"${meaning}"`)}`,
  'a part of speech beside each': each((word) => `${word}|noun|a beast`),
  'a column of topics': `Topic,Beast\n${each((word, at) => `${['large', 'small', 'giant', 'furry'][at]},${word}`)}`,
  'headings that come twice': 'Word,Legs\ntiger,4\ncat,4\n\nWord,Legs\nelephant,4\nkoala,4',
  'a table in two halves': 'Word,Legs,Word,Legs\ntiger,4,elephant,4\ncat,4,koala,4',
  'Markdown tables':
    '# Beasts\n\n| No | Word |\n|--|:--|\n| 1 | tiger |\n| 2 | cat |\n\nWord | Kind\n---|---\nelephant | large\nkoala | small',
  'JSON weeks': json([
    { label: 'First', words: ['tiger', 'cat'] },
    { label: 'Later', words: ['elephant', 'koala'] },
  ]),
  'JSON topics': json({ title: 'Zoo', cats: ['tiger', 'cat'], others: ['elephant', 'koala'] }),
  'JSON deep in groups': json({ year3: { autumn: [['tiger'], ['cat']], spring: [['elephant', 'koala']] } }),
  'JSON words as keys': json(Object.fromEntries(WORDS.map((word, at) => [word, MEANINGS[at]]))),
  'JSON records under their words': json(Object.fromEntries(WORDS.map((word) => [word, { type: 'noun', legs: 4 }]))),
  'JSON records with synonyms': json({ data: WORDS.map((name) => ({ name, synonyms: [{ word: 'beast' }] })) }),
  'JSON rows': json([['Word', 'Colour'], ...WORDS.map((word) => [word, 'brown'])]),
  'JSON a record a line': each((word) => json({ word, level: 'easy' })),
  'an array without quotes': `[${WORDS.join(', ')}]`,
  'spaces alone': `Zoo Words\n${WORDS.join(' ')}`,
})) {
  test(`the words, and only those, are read from a list with ${form}`, () => assert.is(wordsIn(text), ALL));
}

test('where two readings are plausible it asks, and each answer that it offers works', () => {
  for (const [text, first, second] of [
    ['Animal,Colour\ntiger,brown\nzebra,white', 'tiger zebra', 'brown white'],
    ['german,english\nder Hund,dog\ndie Katze,cat', 'hund katze', 'cat dog'],
    ['chien = dog\nchat = cat\noiseau = bird', 'chat chien oiseau', 'bird cat dog'],
    ['Mot,Word\nchien,dog\nchat,cat', 'chat chien', 'cat dog'],
    [
      'glad: happy, merry\nfast: quick, rapid, speedy, hasty, nimble, brisk',
      'fast glad',
      'brisk happy hasty merry nimble quick rapid speedy',
    ],
    [json({ chien: 'dog', chat: 'cat', oiseau: 'bird' }), 'chat chien oiseau', 'bird cat dog'],
  ]) {
    assert.throws(
      () => read(text),
      (error) => {
        const both = `${first} ${second}`.split(' ').sort().join(' ');
        assert.equal(
          choicesOf(error).map(({ column }) => wordsIn(text, column)),
          [first, second, both],
        );
        return isRefusal(error);
      },
      text,
    );
  }
});

test('a column is chosen by heading, number or JSON key, and a wrong one gets the choices', () => {
  const table = 'Word;Other words\nhappy;glad, merry\nquick;fast, rapid';
  assert.equal(
    [' other WORDS', '2'].map((column) => wordsIn(table, column)),
    Array(2).fill('fast glad merry rapid'),
  );
  assert.is(
    wordsIn(json({ 'Week 1': ['tiger'], 'Week 2': ['koala'], 'Week 3': ['cat'] }), 'week 1, week 3'),
    'cat tiger',
  );
  assert.is(wordsIn('animal,colour\ntiger,brown\ncat,white', 'animal'), 'cat tiger');
  assert.throws(() => read(table, 'Meaning'), /no column "meaning".*"Word" \(happy, quick\)/);
});

test('the report names the column, what was passed over, and what was left out and why', () => {
  const { report, choices } = read('Class,3B\nWord,Colour\ntiger,brown\nr2d2,white\nsea lion,grey\nTiger,gold');
  assert.equal(report, [
    'Read 4 entries in column "Word", from "tiger" (line 3) to "Tiger" (line 6), and took 1.',
    'Did not read column "Colour".',
    'Passed over as titles, headings or notes: "Class, 3B" (line 1), "Word, Colour" (line 2).',
    'Left out, not letters: "r2d2" (line 4).',
    'Left out, more than one word: "sea lion" (line 5).',
    'Left out, repeated: "Tiger" (line 6).',
  ]);
  assert.equal(
    choices.map(({ column }) => column),
    ['Word', 'Colour', 'all'],
  );
});

test('a first line that may be a title or a Wordle answer is kept, but not in silence', () => {
  const { words, report } = read('Tiger\nzebra\nhorse');
  assert.equal(words, ['tiger', 'zebra', 'horse']);
  assert.match(report.join(), 'may be a title: "Tiger" (line 1)');
});

test('words that also head columns are kept where they are words', () => {
  const words = ['the', 'word', 'class', 'date', 'name', 'meaning', 'answer', 'list'];
  for (const format of [
    String,
    (word) => `${word} - a thing to learn`,
    (word) => `${word},3`,
    (word, at) => `${at},${word}`,
  ])
    assert.equal(read(words.map(format).join('\n')).words, words);
});

test('a long line loses no word, whatever stands between them', () => {
  const words = Array.from({ length: 500 }, (_, at) => `w${[...`${at}`].map((digit) => 'abcdefghij'[digit]).join('')}`);
  for (const between of [' ', '  ', ', ', ';', '\t', ' | ']) {
    for (const start of ['', 'Week 1: ', '- '])
      assert.equal(read(start + words.join(between)).words, words, start + between);
  }
});

test('any text gives words or a refusal, in lines without control characters', () => {
  const piece = fc.constantFrom(...'tiger Word Week 1 , ; : - | " # * ( ) [ ] { } --- \n \n \t \x1b é'.split(' '), ' ');
  const texts = fc.oneof(
    fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join('')),
    fc.json(),
  );
  const isClean = (text) => {
    try {
      return !/\p{Cc}/u.test(read(text).report.join(''));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return !/\p{Cc}/u.test(error.message);
    }
  };
  return fc.assert(fc.property(texts, isClean), { seed: 20, numRuns: 2000 });
});

test.run();
