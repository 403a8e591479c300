import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { buildMeanings } from '../../scripts/build/meanings.ts';
import { readDictionary } from '../../scripts/root.ts';
import { assetOf } from '../../src/asset.ts';
import { parseEntries, writeMeanings } from '../../src/meanings/build/write-meanings.ts';
import { BLANK, blanked, clueOf } from '../../src/meanings/clue.ts';
import { openMeanings } from '../../src/meanings/meanings.ts';
import { hivecade } from '../devices/terminal/command.ts';
import { cached } from '../support/cached.ts';
import { always } from '../support/expect.ts';
import { scratchFolder } from '../support/scratch.ts';

const test = suite('Meanings');

const entries = cached(() => parseEntries(readDictionary('meanings/meanings.txt')));
const reader = cached(() => openMeanings(assetOf(buildMeanings())));
const lookUp = (word) => reader()(word);
const byForm = (list) => new Map(list.flatMap(({ forms, ...meaning }) => forms.map((form) => [form, meaning])));
const wordsIn = (list) => readDictionary(`${list}.txt`).match(/[a-z]+/g);

test('the pack gives each listed word its meaning, and no other word any', () => {
  const listed = byForm(entries());
  const near = entries().flatMap(({ headword }) => [headword.slice(0, -1), `${headword}s`, `${headword}ed`]);
  for (const word of new Set([...listed.keys(), ...wordsIn('wordle/en/accepted'), ...near, 'aa', 'zz', 'zzz'])) {
    if (word.length < 2) continue;
    assert.is(JSON.stringify(lookUp(word)), JSON.stringify(listed.get(word)), word);
    assert.is(reader().has(word), listed.has(word), word);
  }
});

test('any list reads back', async () => {
  const word = fc.stringMatching(/^[abz]{2,14}(s|ed|ing)?$/);
  const entry = fc.record({
    headword: word,
    forms: fc.array(word, { maxLength: 3 }),
    text: fc.array(word, { minLength: 1, maxLength: 5 }),
  });
  const check = (list, other) => {
    const seen = new Set();
    const isNew = (form) => !seen.has(form) && seen.add(form);
    const made = list.map(({ headword, forms, text }) => ({
      headword,
      part: 'verb',
      text: text.join(', '),
      forms: [headword, `${headword}s`, ...forms].filter(isNew),
    }));
    const read = openMeanings(assetOf(writeMeanings(made, '')));
    for (const form of [...seen, other]) assert.equal(read(form), byForm(made).get(form));
  };
  const lists = fc.uniqueArray(entry, {
    minLength: 1,
    maxLength: 30,
    size: 'max',
    selector: ({ headword }) => headword,
  });
  await always([lists, word], check, 30);
});

test('97% of the required words and of the English answers have a meaning', () => {
  const listed = byForm(entries());
  for (const list of ['bee/required', 'wordle/en/answers']) {
    const words = wordsIn(list);
    const share = words.filter((word) => listed.has(word)).length / words.length;
    assert.ok(share >= 0.97, `${list}: ${share}. Run "npm run meanings" in scripts/sources.`);
  }
});

test('so have familiar bonus words, and the guesses that Wordle players open with', () => {
  const bonus = 'anion annal cilia lintel mica nonillion tilth toile';
  const openers = 'adieu aisle arose audio crane crate irate orate ouija raise roate salet slate soare stare trace';
  for (const word of `${bonus} ${openers}`.split(' ')) assert.ok(reader().has(word), word);
});

test('a form names its headword, in the part of speech that fits it', () => {
  for (const [word, wanted] of Object.entries({
    mice: 'mouse noun',
    booked: 'book verb',
    books: 'book noun',
    hoping: 'hope verb',
    hopping: 'hop verb',
    tidier: 'tidy adjective',
    shook: 'shake verb',
    evening: 'evening noun',
    news: 'news noun',
    elves: 'elf noun',
    baffled: 'baffle verb',
    slain: 'slay verb',
    synapses: 'synapse noun',
    wetter: 'wetter adjective',
    batted: 'bat verb',
    alas: 'alas exclamation',
    closed: 'close verb',
    flies: 'fly noun',
    pretty: 'pretty adjective',
    putted: 'putt verb',
    singed: 'singe verb',
    skiing: 'ski verb',
    strung: 'string verb',
    clerked: 'clerk verb',
    unknowns: 'unknown noun',
    barfly: 'barfly noun',
    cilia: 'cilium noun',
    octopi: 'octopus noun',
    opined: 'opine verb',
  })) {
    assert.is(`${lookUp(word).headword} ${lookUp(word).part}`, wanted);
  }
  for (const word of ['abbed', 'rearrest']) assert.is(lookUp(word), undefined, word);
});

test('the sense is the everyday one, short, and never crude', () => {
  const everyday = {
    tiger: /feline/,
    screw: /fastener/,
    bunny: /child's word for a rabbit/,
    peach: /fruit/,
    otter: /mammal/,
    prick: /hole/,
    abacus: /beads/,
    admiral: /naval officer/,
    closed: /shut/,
    clubbing: /dancing/,
    donkey: /long ears/,
    double: /twice/,
    eyeful: /look/,
    goggles: /glasses/,
    hammock: /hanging bed/,
    imbecile: /foolish/,
    key: /opens a lock/,
    macaroni: /pasta/,
    peacock: /bird/,
    rang: /bell/,
    shorts: /trousers/,
    taste: /flavor/,
    toaster: /bread/,
    torn: /^rip/,
  };
  for (const [word, wanted] of Object.entries(everyday)) assert.match(lookUp(word).text, wanted);
  for (const { headword, text } of entries()) {
    assert.ok(text.length <= 110, headword);
    assert.not.match(
      text,
      /(?:obscene|offensive|vulgar|slang) (?:terms?|names?)|retarded|negro|eskimo|fuck|whore/i,
      headword,
    );
    assert.not.match(text, /mental age|retardation|clitoris|intercourse|erotic|sexual (?:desire|pleasure)/, headword);
    assert.not.match(text, /\bgenus [A-Z]|\ban a\b|^informal terms|\b(?:the|and|or|whose)$/, headword);
  }
});

test('a clue blanks the word and its relatives, and nothing else', () => {
  for (const [word, headword, text, wanted] of [
    ['happily', 'happily', 'in a happy, not an unhappy, manner', 'in a #, not an #, manner'],
    ['baker', 'baker', 'someone who bakes, or sells baking', 'someone who #, or sells #'],
    ['mice', 'mouse', 'a mouselike thing, as Mice are', 'a # thing, as # are'],
    ['song', 'song', 'what you sing', 'what you #'],
    ['dying', 'die', 'be one who died', 'be one who #'],
    ['sunlight', 'sunlight', 'the light of the sun', 'the # of the #'],
    ['other', 'other', 'not the same', 'not the same'],
  ]) {
    assert.is(blanked(word, { headword, text }), wanted.replaceAll('#', BLANK));
  }
  for (const [word, meaning] of byForm(entries())) {
    const left = blanked(word, meaning).toLowerCase();
    assert.not(word.length > 3 && left.includes(word), `${word}: ${left}`);
  }
});

test('a clue says which form is wanted', () => {
  for (const [word, form] of Object.entries({
    books: 'plural',
    mice: 'plural',
    booked: 'past tense',
    shook: 'past tense or participle',
    hoping: '-ing form',
    dying: '-ing form',
    abates: '-s form',
    beaded: '-ed form',
    tidier: 'comparative',
    farther: 'comparative',
    biggest: 'superlative',
    avidly: 'adverb',
    amidst: 'longer form',
    evening: undefined,
    news: undefined,
    baker: undefined,
  })) {
    const meaning = lookUp(word);
    assert.is(clueOf(word, meaning), blanked(word, meaning) + (form ? ` (${form})` : ''));
  }
});

test("the blanks leave two telling words in a required word's clue", () => {
  const filler = /\b(?:an?|and|as|be|being|by|for|in|is|not|of|on|or|some\w+|that|the|to|who|with)\b/g;
  const listed = byForm(entries());
  for (const word of wordsIn('bee/required').filter((word) => listed.has(word))) {
    const clue = blanked(word, listed.get(word));
    const telling = clue.replace(filler, '').match(/\w+/g) ?? [];
    assert.ok(!clue.includes(BLANK) || telling.length >= 2, `${word}: ${clue}`);
  }
});

test('hivecade define', async () => {
  const home = scratchFolder();
  assert.match((await hivecade(home, 'define MICE')).out, /^mice \(mouse, noun\): .*rodent.*\n$/);
  assert.match((await hivecade(home, 'define naïve')).out, /^naive \(adjective\): /);
  for (const [word, wanted] of [
    ['xyzzy', /no meaning for "xyzzy"/],
    ['4', /one English word/],
  ]) {
    const { code, errors } = await hivecade(home, `define ${word}`);
    assert.is(code, 1);
    assert.match(errors, wanted);
  }
});

test.run();
