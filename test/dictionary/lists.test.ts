import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const OWN_LETTERS = { en: '', fr: '', de: 'äöü', es: 'ñ', pt: '', sv: 'åäö', it: '', la: '' };
const LARGEST_NOTICE = 1500;

const read = (path: string): string => readFileSync(new URL(`../../dictionary/${path}`, import.meta.url), 'utf8');
const list = (path: string): string[] => read(`${path}.txt`).split('\n').slice(0, -1);
const labels = (path: string): string[] => read(`${path}.txt`).replace(/#.*/g, '').match(/\S+/g) ?? [];

function assertTidy(words: string[], shape: RegExp): void {
  const strays = words.filter((word, index) => !shape.test(word) || (index > 0 && words[index - 1] >= word));
  assert.equal(strays, [], 'misspelt, repeated or out of order');
}

function assertHasAll(words: string[], wanted: string[]): void {
  const present = new Set(words);
  const missing = wanted.filter((word) => !present.has(word));
  assert.equal(missing, []);
}

function assertHasNone(words: string[], unwanted: string[]): void {
  const present = new Set(words);
  const found = unwanted.filter((word) => present.has(word));
  assert.equal(found, []);
}

const required = list('bee/required');
const bonus = list('bee/bonus');

test('Bee words are sorted and fit a puzzle', () => {
  for (const tier of [required, bonus]) {
    assertTidy(tier, /^[a-z]{4,15}$/);
    assert.ok(tier.every((word) => new Set(word).size <= 7));
  }
});

test('no Bee word is in both tiers', () => {
  assertHasNone(required, bonus);
});

test('the Bee tiers follow their block and allow lists', () => {
  assertHasNone([...required, ...bonus], labels('bee/block'));
  assertHasNone([...required, ...bonus], labels('bee/block-forms'));
  assertHasNone(required, labels('bee/block-required'));
  assertHasAll(required, labels('bee/allow-required'));
  assertHasAll([...required, ...bonus], labels('bee/allow'));
});

test('rare pangrams and everyday words that dictionaries miss score, and false regular forms do not', () => {
  const words = [...required, ...bonus];
  assertHasAll(words, ['multilevel', 'gadrooning', 'tase', 'cami', 'gouda', 'rotini', 'habanero', 'tomtom']);
  assertHasNone(words, ['catched', 'meaned', 'gived', 'blowed', 'builded', 'childs']);
});

test('constri has 62 required words', () => {
  const words = required.filter((word) => /^[constri]+$/.test(word) && word.includes('c'));
  assert.is(words.length, 62);
  assertHasAll(words, ['coin', 'scoot', 'sonic', 'costs', 'cotton']);
});

function releasedAnswers(release: string, code: string): string[] {
  const file = readFileSync(new URL(`../fixtures/wordle-answers-${release}.txt.gz`, import.meta.url));
  const lines = gunzipSync(file).toString().split('\n');
  return lines
    .find((line) => line.startsWith(`${code} `))
    .split(' ')
    .slice(1);
}

for (const [code, ownLetters] of Object.entries(OWN_LETTERS)) {
  const folder = `wordle/${code}`;
  const answers = list(`${folder}/answers`);
  const accepted = list(`${folder}/accepted`);

  test(`${code}: words are unique and typable`, () => {
    for (const words of [answers.toSorted(), accepted]) assertTidy(words, new RegExp(`^[a-z${ownLetters}]{5}$`));
  });

  test(`${code}: 1,000 answers or more, within a much wider accepted list`, () => {
    assert.ok(answers.length >= 1000);
    assert.ok(accepted.length >= 3 * answers.length);
    assertHasAll(accepted, answers);
  });

  test(`${code}: the lists follow their block and allow lists`, () => {
    assertHasNone(accepted, labels(`${folder}/block`));
    assertHasNone(answers, labels(`${folder}/block-answers`));
    assertHasAll(accepted, labels(`${folder}/allow`));
  });

  for (const release of ['1.0.0', '2.0.0', '3.0.0']) {
    test(`${code}: a number keeps its word of release ${release}, unless that word was removed`, () => {
      const released = releasedAnswers(release, code);
      const kept = new Set(answers);
      assert.equal(
        released.filter((word, index) => kept.has(word) && answers[index] !== word),
        [],
      );
      assert.ok(answers.length >= released.length);
    });
  }

  test(`${code}: an answer of release 2.0.0 goes only by being blocked`, () => {
    assertHasAll([...answers, ...labels(`${folder}/block-answers`)], releasedAnswers('2.0.0', code));
  });

  test(`${code}: the notice names a licence and fits in a pack`, () => {
    const notice = read(`${folder}/NOTICE`);
    assert.match(notice, /licen[cs]e/i);
    assert.ok(Buffer.byteLength(notice) < LARGEST_NOTICE);
  });
}

test('English accepts the words of the scoring examples', () => {
  assertHasAll(list('wordle/en/accepted'), ['abbey', 'babes', 'those', 'geese', 'abide', 'speed', 'crane']);
});

test('everyday words that spelling dictionaries miss are accepted', () => {
  assertHasAll(list('wordle/de/accepted'), ['prise', 'minze', 'echse', 'mango', 'panda', 'uroma', 'okapi']);
  assertHasAll(list('wordle/es/accepted'), ['koala', 'sushi', 'kayak', 'kiwis', 'padel', 'chido']);
  assertHasAll(list('wordle/fr/accepted'), ['encas', 'sorgo', 'concu', 'percu', 'promu', 'accru']);
  assertHasAll(list('wordle/en/accepted'), ['unsee', 'queso']);
  assertHasAll(list('wordle/sv/accepted'), ['fenix', 'tjugu', 'yatzy', 'ätare']);
  for (const code of Object.keys(OWN_LETTERS).filter((code) => code !== 'la'))
    assertHasAll(list(`wordle/${code}/accepted`), ['email']);
});

test('Latin accepts rare and irregular forms, with u for v too', () => {
  assertHasAll(list('wordle/la/accepted'), ['farra', 'aibat', 'exiet', 'alvea', 'aluea']);
});

test('Latin accepts late words and j for i, but no archaic endings made by rule', () => {
  const accepted = list('wordle/la/accepted');
  assertHasAll(accepted, ['feudi', 'dulia', 'marca', 'iuvat', 'juvat', 'cujus']);
  assertHasNone(accepted, ['mimai', 'famim', 'eabam']);
});

test('English Wordle refuses what the Bee blocks', () => {
  assertHasNone(list('wordle/en/accepted'), labels('bee/block'));
});

test('no English answer is a plain plural', () => {
  const words = new Set(required);
  const plurals = list('wordle/en/answers').filter((word) => /[^s]s$/.test(word) && words.has(word.slice(0, -1)));
  assert.equal(plurals, []);
});

test.run();
