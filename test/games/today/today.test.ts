import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { storeRecords } from '../../../devices/flash-image/records.ts';
import { has, lacks, reads, shows } from '../../support/expect.ts';
import { switchOn } from '../../support/player.ts';
import { scanBee } from '../../support/word-lists.ts';
import { guess } from '../bee/bee-player.ts';
import { guessAll, numberOf } from '../wordle/wordle-player.ts';

/** As in the morning: the date has been forgotten. */
const askDate = (player) => player.reboot().open('launcher').open('today');

function playBeeOf(player, date) {
  player.open('today', date).choose('Bee');
  return guess(player, scanBee(player.status.letters)[0]);
}

test("it offers the installer's date, and each morning the day after the last that she played", async () => {
  const player = await switchOn();
  storeRecords(player.handheld.flash, { gift: { firstDate: '2028-02-28' } });
  shows(askDate(player), 'Monday', '28 February 2028');
  shows(askDate(player.tap('b')), '28 February 2028');
  guessAll(player.tap('b').choose('Wordle'), 'crane');
  shows(askDate(player), 'Tuesday', '29 February 2028');
  has(player.tap('a a x').status, { date: '2028-03-01', run: 0 });
  has(player.pause().choose('A year later').status, { date: '2029-03-01' });
});

test('it keeps the date that she agreed to until the handheld sleeps, or for good if a computer told it', async () => {
  const player = playBeeOf(await switchOn(), '2027-03-14');
  const afterSleep = () => player.open('launcher').wait(310_000).tap('y').open('today');
  shows(player.pause().choose('Today'), 'Sunday 14 March');
  shows(afterSleep(), '15 March 2027', 'Yes');
  player.call('today', '2027-03-20');
  shows(afterSleep(), 'Saturday 20 March');
});

test('it shows how far she is in each puzzle, and leads back to them', async () => {
  const player = (await switchOn()).open('today').tap('b');
  reads(player, /Friday 1 January.* Bee New Wordle New/);
  has(guess(player.choose('Bee'), 'acid').status, { letters: 'abcdilo', date: '2027-01-01' });
  has(guessAll(player.pause().choose('Today', 'Wordle'), 'crane').status, { number: 1, date: '2027-01-01' });
  reads(player.pause().choose('Today'), /1 day in a row.* Bee 1\/33 Wordle 1\/6/);
  guessAll(player.choose('Wordle'), 'macaw').tap('b').open('bee', 'new');
  reads(player.open('today'), 'Bee 1/33 Wordle Won in 2');
  has(player.choose('Wordle').status, { state: 'won', guesses: ['crane', 'macaw'] });
  has(player.open('bee', '2027-01-01').status, { found: ['acid'] });
});

test('a missed day can be made up, which joins the run and leaves tomorrow as it was', async () => {
  const player = await switchOn();
  for (const date of ['2027-01-01', '2027-01-02', '2027-01-04']) playBeeOf(player, date);
  shows(player.open('today'), '1 day in a row');
  guessAll(player.choose('Yesterday', 'Wordle'), 'crane');
  shows(player.open('today'), 'Monday 4 January', '4 days in a row');
  has(askDate(player).status, { date: '2027-01-05', run: 4 });
});

test('a wrong date harms nothing, and choosing the right one mends it', async () => {
  const player = await switchOn();
  for (const date of ['2027-01-01', '2027-01-02', '2031-06-01']) playBeeOf(player, date);
  has(player.open('today', '2027-01-02').status, { run: 2 });
  has(askDate(player).status, { date: '2027-01-03', run: 2 });
});

test('a daily Bee that was begun by its code counts for its day', async () => {
  const player = guess((await switchOn()).open('bee', 'abcdilo'), 'acid');
  player.open('today', '2027-01-01').choose('Bee');
  has(player.open('today').status, { run: 1 });
});

test("yesterday's answers ask first, end only those puzzles, and need no game to have been opened", async () => {
  const player = (await switchOn()).open('today', '2027-01-02').choose('Yesterday', "The Bee's answers");
  shows(player, 'Not yet');
  lacks(player.tap('b'), 'acacia');
  shows(player.choose("The Bee's answers", 'Show answers').wait(300), 'acacia');
  lacks(player.tap('y').choose("Wordle's answer"), 'MACAW');
  shows(player.choose('Show it'), 'MACAW');
  has(player.open('today').status, { run: 0 });
  has(player.choose('Bee').wait(300).status, { ended: false, dialog: undefined, shelf: ['abcdilo'] });
  has(player.open('bee', '2027-01-01').status, { ended: true });
  guessAll(player.open('wordle', numberOf('macaw')), 'macaw');
  has(player.status, { practice: true, statistics: { played: 0, streak: 0, bestStreak: 0, wins: [0, 0, 0, 0, 0, 0] } });
});

test("yesterday's Wordle needs no asking once she has finished it", async () => {
  const player = guessAll((await switchOn()).open('wordle', '2027-01-01'), 'macaw');
  shows(player.open('today', '2027-01-02').choose('Yesterday', "Wordle's answer"), 'The word was MACAW.');
});

test('a bad date is refused by each game, and leaves her where she was', async () => {
  const player = guess((await switchOn()).open('bee', 'constri'), 'coin');
  for (const game of ['today', 'bee', 'wordle']) {
    assert.throws(() => player.open(game, '2027-02-30'), /year-month-day/);
    has(player.status, { game: 'bee', found: ['coin'] });
  }
});

test('with too many Wordles unfinished, the day says so and leads to them', async () => {
  const player = await switchOn();
  for (let day = 10; day < 20; day++) guessAll(player.open('wordle', `2027-03-${day}`), 'xylyl');
  reads(player.open('today', '2027-03-21').choose('Wordle'), 'Finish a game first');
  has(player.tap('y').status, { game: 'wordle', date: '2027-03-19' });
  assert.is(player.handheld.console, '');
});

test("a missing language gives way to the day's English Wordle", async () => {
  const player = (await switchOn()).startWith({ language: 'de' });
  reads(player.open('today', '2027-03-14').choose('Wordle'), 'not installed');
  has(player.tap('y').status, { language: 'en', date: '2027-03-14' });
});

test('it follows a date that a computer tells it while it is open', async () => {
  const player = (await switchOn()).open('today', '2027-03-14');
  player.call('today', '2027-03-15');
  has(player.open('today').status, { date: '2027-03-15' });
});

test('a daily Bee that has left the shelf is done, and not new', async () => {
  const player = playBeeOf(await switchOn(), '2027-03-14');
  for (let count = 0; count < 21; count++) guess(player, scanBee(player.open('bee', 'new').status.letters)[0]);
  reads(player.open('today', '2027-03-14'), 'Bee Done');
});

test.run();
