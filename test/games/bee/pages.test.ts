import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LARGEST_BEE } from '../../../scripts/pictures/tour.ts';
import { lacks, looksLike, shows } from '../../support/expect.ts';
import { EACH_SCREEN } from '../../support/firmware.ts';
import { difference } from '../../support/glass.ts';
import { scanBee } from '../../support/word-lists.ts';
import { openBee } from './hands.ts';

/** Turns pages with A until the first comes back, and returns those of `texts` that were on none. */
function unseen(player, texts) {
  const first = player.picture;
  let [left, turns] = [texts, 0];
  do {
    left = left.filter((text) => !player.find(text));
    assert.ok(++turns < 30, 'the pages never come round');
  } while (difference(player.tap('a').picture, first, 1));
  return left;
}

test('the info screen has the score and every find, and Y goes back to the same game', async () => {
  const words = scanBee('constri').filter((word) => word.length > 9 || word < 'cont');
  for (const board of EACH_SCREEN) {
    const player = await openBee(board);
    for (const word of [...words, 'sirocco']) player.call('guess', word);
    const game = player.wait(5100).tap('a b').picture;
    shows(player.hold('y'), `${player.status.score}`, `${words.length}/59`);
    assert.equal(unseen(player, [...words, 'sirocco+']), []);
    const first = player.picture;
    looksLike(player.tap('x a'), first);
    looksLike(player.tap('y'), game);
  }
});

test('the hints count down as words are found', async () => {
  const player = await openBee();
  const starting = (start) => scanBee('constri').filter((word) => word.startsWith(start)).length;
  assert.equal(unseen(player.hold('y').tap('b'), ['59', `${starting('c')}`, `CO ${starting('co')}`, 'IR 1']), []);
  for (const word of ['coin', 'corn', 'ironic', 'coir']) player.call('guess', word);
  const texts = ['56', `${starting('c') - 2}`, `CO ${starting('co') - 2}`, '59', 'IR 1'];
  assert.equal(unseen(player.hold('y').tap('b'), texts), ['59', 'IR 1']);
});

test('the hints of the widest puzzle show every count whole, on every glass', async () => {
  const words = scanBee(LARGEST_BEE);
  const counts = (groupOf) =>
    [...new Set(words.map(groupOf))].map((group) => [group, words.filter((word) => groupOf(word) === group).length]);
  const texts = [
    words.length,
    ...counts((word) => word.length).flat(),
    ...counts((word) => word[0]).map(([, count]) => count),
    ...counts((word) => word.slice(0, 2).toUpperCase()).map((pair) => pair.join(' ')),
  ].map(String);
  for (const board of EACH_SCREEN)
    assert.equal(unseen((await openBee(board)).open('bee', LARGEST_BEE).hold('y').tap('b'), texts), [], board.id);
});

test("the previous Bee's answers are shown with the finds marked", async () => {
  const player = await openBee();
  lacks(player.pause(), "Last Bee's answers");
  player.call('guess', 'coin');
  player.open('bee', 'new').pause().tap('x b');
  assert.is.not(player.find('coin').colour, player.find('cocoon').colour);
  assert.equal(unseen(player, ['concoctions', 'crisscross', 'scissors', 'tonics', 'sirocco']), ['sirocco']);
});

test.run();
