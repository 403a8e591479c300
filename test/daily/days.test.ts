import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Day, dateText, looksLikeDate, parseDate } from '../../src/daily/dates.ts';
import { likelyDay, loadDays, markPlayed, runOf } from '../../src/daily/days.ts';
import { always, refuses } from '../support/expect.ts';
import { memoryStore } from '../support/memory-store.ts';

const FIRST = Temporal.PlainDate.from('2026-01-01');

function daysAfter(played) {
  const saves = memoryStore();
  for (const day of played) markPlayed(saves, day);
  return loadDays(saves);
}

test('days are those of the calendar, from 2026 to 2099', async () => {
  assert.equal([Day.First, Day.Launch, Day.Last].map(dateText), ['2026-01-01', '2027-01-01', '2099-12-31']);
  await always([fc.integer({ min: Day.First, max: Day.Last })], (days) => {
    const text = FIRST.add({ days }).toString();
    assert.equal([dateText(days), parseDate(text), looksLikeDate(text)], [text, days, true]);
  });
});

test('a date that does not exist, or is written another way, is refused with an example', () => {
  for (const text of [
    '2027-02-29',
    '2027-13-01',
    '2027-04-31',
    '2025-12-31',
    '2100-01-01',
    '14-03-2027',
    '2027-03',
    '',
  ])
    refuses(() => parseDate(text), '2027-03-14');
});

test('the run of days equals a plain count, in whatever order they were played', async () => {
  const missed = fc.uniqueArray(fc.nat(39), { maxLength: 6 });
  const order = fc.shuffledSubarray([...Array(40).keys()], { minLength: 40 });
  await always([order, missed, fc.nat(42)], (all, gaps, today) => {
    const played = all.filter((day) => !gaps.includes(day));
    const end = played.includes(today) ? today : today - 1;
    let run = 0;
    while (played.includes(end - run)) run++;
    assert.is(runOf(daysAfter(played), today), run);
  });
});

test('the day offered is the first date until she has played, and then the next that she has not', () => {
  assert.equal([likelyDay(daysAfter([]), ''), likelyDay(daysAfter([]), '2027-01-05')], [Day.Launch, 369]);
  assert.is(likelyDay(daysAfter([400]), '2027-01-05'), 401);
  assert.is(likelyDay(daysAfter([400, 402, 401]), ''), 403);
  assert.is(likelyDay(daysAfter([Day.Last]), ''), Day.Last);
});

test.run();
