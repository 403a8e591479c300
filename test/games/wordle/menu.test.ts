import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { storeRecords } from '../../../devices/flash-image/records.ts';
import { buildMeanings } from '../../../scripts/build/meanings.ts';
import { has, reads, shows } from '../../support/expect.ts';
import { switchOn } from '../../support/player.ts';
import { guessAll, openWordle } from './wordle-player.ts';

test('the menu that the labels name has Help and the launcher', async () => {
  const player = await openWordle();
  reads(player, 'hold: Menu');
  shows(player.hold('y'), 'Help');
  has(player.choose('Launcher').status, { game: 'launcher' });
});

test('giving up asks first, counts as lost and shows the word, also after a power cycle', async () => {
  const player = guessAll(await openWordle(), 'crane');
  has(player.pause().choose('Give up').tap('b').status, { state: 'playing', answer: null });
  shows(player.pause().choose('Give up', 'Give up'), 'THOSE');
  has(player.reboot().open('wordle').status, { state: 'lost', answer: 'those', guesses: ['crane'] });
  has(player.tap('b').status.statistics, { played: 1, streak: 0 });
});

test('hard mode stays on in another language, however that is chosen, and stays off too', async () => {
  const player = (await switchOn()).install('sv').install('de').open('wordle');
  has(player.pause().choose('Hard mode', 'Language', 'Svenska').status, { language: 'sv', hard: true });
  has(player.open('settings').choose('Wordle', 'Wordle').open('wordle').status, { language: 'de', hard: true });
  has(player.pause().choose('Hard mode', 'Language', 'Svenska').status, { language: 'sv', hard: false });
});

test('any English guess can be looked up', async () => {
  const player = await openWordle();
  storeRecords(player.handheld.flash, { meanings: buildMeanings() });
  guessAll(player.reboot(), 'crane', 'fuzzy').pause().choose('Meanings', 'CRANE');
  reads(player, /bird|lift/);
});

test('a refused sixth letter is forgotten once the row is mended with the buttons', async () => {
  const player = await openWordle();
  player.call('type', 'planets');
  player.tap('y y y y y').call('type', 'crane\n');
  assert.equal(player.status.guesses, ['crane']);
});

test.run();
