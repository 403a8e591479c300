import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { storeRecords } from '../../../devices/flash-image/records.ts';
import { buildMeanings } from '../../../scripts/build/meanings.ts';
import { LARGEST_BEE } from '../../../scripts/pictures/bee-tour.ts';
import { missingWords } from '../../../src/games/bee/rules/answers.ts';
import { has, lacks, looksLike, reads, shows } from '../../support/expect.ts';
import { EACH_SCREEN } from '../../support/firmware.ts';
import { difference } from '../../support/glass.ts';
import { switchOn } from '../../support/player.ts';
import { scanBee } from '../../support/word-lists.ts';
import { fromMenu, guess, openBee } from './bee-player.ts';
import { sessionOf } from './dictionaries.ts';

/** Turns every page with A, and returns those of `texts` that were on none. */
function unseen(player, texts) {
  const first = player.picture;
  for (let [left, before, turns] = [texts.map(String), first, 0]; ; before = player.picture) {
    left = left.filter((text) => !player.find(text));
    assert.ok(++turns < 40, 'the pages never end');
    const { picture } = player.tap('a');
    if (!difference(picture, first, 1) || !difference(picture, before, 1)) return left;
  }
}

const EACH_LOOK = EACH_SCREEN.flatMap((board) => [false, true].map((largeText) => [board, { largeText }]));

test('your words are all there, whole, and Y goes back to the same game', async () => {
  const words = scanBee('constri').filter((word) => word.length > 10 || word < 'conc');
  for (const [board, settings] of EACH_LOOK) {
    const player = guess(await openBee(board, settings), ...words, 'sirocco');
    const game = player.wait(5100).tap('a').picture;
    assert.equal(unseen(player.hold('y'), [...words, 'sirocco+']), [], board.id);
    looksLike(player.tap('y'), game);
  }
});

test('a Bee whose only find is a bonus word shows it', async () => {
  const player = guess(await openBee(), 'sirocco').open('launcher');
  shows(player, '0/62 +1');
});

test('the hints count down as words are found', async () => {
  const player = await openBee();
  const pangrams = scanBee('constri').filter((word) => new Set(word).size === 7).length;
  assert.equal(unseen(player.hold('y').tap('b'), [62, `${pangrams} pangrams`, 'IR']), []);
  guess(player, 'coin', 'constrict', 'ironic', 'coir');
  assert.equal(unseen(fromMenu(player, 'Hints'), [59, `${pangrams - 1} pangrams`, 62, 'IR']), ['62', 'IR']);
});

test('the hints of the widest puzzle show every count whole, on every glass', async () => {
  const { dictionary, bee } = sessionOf(LARGEST_BEE);
  const words = missingWords(dictionary, bee);
  const counts = (groupOf) =>
    [...new Set(words.map(groupOf))].map((group) => [group, words.filter((word) => groupOf(word) === group).length]);
  const texts = [
    words.length,
    ...counts((word) => word.length).flat(),
    ...counts((word) => word[0]).map(([, count]) => count),
    ...counts((word) => word.slice(0, 2).toUpperCase()).flat(),
  ];
  for (const [board, settings] of EACH_LOOK) {
    const player = (await openBee(board, settings)).open('bee', LARGEST_BEE);
    assert.equal(unseen(player.hold('y').tap('b'), [...new Set(texts)]), [], board.id);
  }
});

test("a word's letters come one at a time, and are kept", async () => {
  const player = guess(await openBee(), ...scanBee('constri').filter((word) => word !== 'cotton'));
  shows(fromMenu(player, 'Hints').tap('b'), '6 letters');
  assert.is(player.tap('b b').reboot().status.hint, 'CO....');
  assert.is(player.call('guess', '-hint'), 'COT...');
});

test('the answers of a shelved Bee end it after asking, and mark the finds', async () => {
  const player = guess(await openBee(), 'coin').open('bee', 'new');
  const { letters } = player.status;
  const ask = () => player.pause().choose('Shelf', 'CINORST', 'Answers');
  ask().tap('b');
  assert.is(player.open('bee', 'constri').status.ended, false);
  player.open('bee', letters);
  ask().choose('Show answers');
  assert.is.not(player.find('coin*').colour, player.find('cocoon').colour);
  assert.equal(unseen(player, ['concoctions', 'crisscross', 'scissors', 'tonics', 'sirocco']), ['sirocco']);
  assert.is(player.reboot().status.letters, letters);
  assert.is(player.open('bee', 'constri').call('guess', 'icon'), 'This Bee has ended');
});

test('a shelved Bee is taken up again', async () => {
  const player = guess(await openBee(), 'coin').open('bee', 'new');
  has(player.pause().choose('Shelf', 'CINORST', 'Play on').status, { letters: 'constri', found: ['coin'] });
});

test('a full shelf says which Bee will go, keeps one that is taken up, and marks the one in play', async () => {
  const player = await openBee();
  const playNew = () => guess(player, scanBee(player.open('bee', 'new').status.letters)[0]);
  for (let count = 0; count < 21; count++) playNew();
  const [oldest, next] = player.status.shelf.toReversed().map((code) => code.toUpperCase());
  reads(player.pause().choose('Shelf', oldest, 'Play on').pause().choose('Shelf'), `${oldest} Now`);
  reads(player.tap('y').hold('x'), `This one stays on the shelf, and ${next} leaves it.`);
  reads(player.choose('New Bee').wait(4500), `${next} will leave the shelf`);
  const { shelf } = playNew().status;
  assert.equal([shelf.length, shelf[1].toUpperCase(), shelf.includes(next.toLowerCase())], [21, oldest, false]);
  shows(player.open('bee', next), 'Practice');
});

test('shown answers and hints are progress, which a new Bee and its undoing keep', async () => {
  const player = await openBee();
  const andBack = () => player.open('bee', 'new').reboot().pause().choose('Undo new Bee').status;
  const hint = player.call('guess', '-hint');
  has(andBack(), { letters: 'constri', hint });
  reads(player.open('bee', 'abcdilo').pause().choose('Answers'), 'ends ABCDILO');
  player.choose('Show answers').wait(300).tap('y');
  has(andBack(), { letters: 'abcdilo', ended: true });
});

test('a Bee whose only pangram is a bonus word never says that it has none', async () => {
  const player = (await openBee()).open('bee', 'meiltuv');
  reads(player, 'Any pangram here is a rare word');
  assert.not.match(player.pause().choose('Hints').wait(300).text, /pangram/i);
  assert.match(player.call('guess', 'multilevel'), 'Bonus pangram');
});

test('a code is entered with the buttons, and the menu shows the one in play', async () => {
  const player = fromMenu(await openBee(), 'Code');
  player.tap('b b');
  shows(player, 'different letters');
  player.tap('a a b a a b y b a a a b a a a a b x x x b');
  lacks(player, 'Play');
  player.call('type', 't');
  has(player.tap('b').status, { letters: 'acehlit' });
  shows(player.pause().pointAt('Code'), 'ACEHLIT');
  player.tap('b').call('type', 'qzxjkvw\n');
  shows(player, 'no common');
  shows(player.open('bee', 'aqzxtch'), 'pangram');
});

test('the ranks and the statistics have their figures, on every glass', async () => {
  for (const [board, settings] of EACH_LOOK) {
    const player = guess(await openBee(board, settings), 'constrictions');
    const genius = Math.round(player.status.points * 0.7);
    assert.equal(unseen(fromMenu(player, 'Ranks'), ['Beginner', 'Genius', genius, 'Queen Bee', '62/62']), [], board.id);
    assert.equal(unseen(fromMenu(player.tap('y'), 'Statistics'), ['Bees played', 'constrictions', 'Good Start']), []);
  }
});

async function withRecords(records) {
  const player = await switchOn();
  storeRecords(player.handheld.flash, records);
  return player.reboot();
}

test('a listed word has its meaning, and a word to find its clue', async () => {
  const player = (await withRecords({ meanings: buildMeanings() })).open('bee', 'constri');
  guess(player, ...scanBee('constri').filter((word) => word !== 'cotton'));
  const meaning = player.call('define', 'cocoons').split(': ')[1].split(' ').slice(0, 2).join(' ');
  shows(player.hold('y').hold('b').tap('a a b'), 'COCOONS', meaning);
  shows(player.tap('y'), 'cocoons');
  shows(fromMenu(player, 'Hints').tap('b a'), 'Clue: ');
  lacks(player, 'cotton', 'not installed');
});

test("a gift's first Bee is dealt, and its own words score", async () => {
  const player = (await withRecords({ gift: { words: 'nonnino', firstBee: 'nocstri' } })).open('bee');
  assert.equal([player.status.letters, player.call('guess', 'nonnino')], ['nocstri', 'Bonus word! +7']);
});

test.run();
