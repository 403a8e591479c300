import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseDate } from '../../../src/daily/dates.ts';
import { todaysDate } from '../../../src/daily/local-date.ts';
import { dailyNumber } from '../../../src/games/wordle/rules/daily.ts';
import { resultGrid } from '../../../src/games/wordle/rules/share.ts';
import { statusOf } from '../../../src/games/wordle/rules/status.ts';
import { refuses } from '../../support/expect.ts';

const statusAfter = (guesses, hard = false) => statusOf({ number: 7, answer: 'ABBEY', hard, guesses, typed: '' }, 'en');

test('the daily puzzle lasts from midnight to midnight, and is new for 1,000 days', () => {
  const numbersAt = (hour, minute) =>
    Array.from({ length: 1000 }, (_, day) =>
      dailyNumber(parseDate(todaysDate(new Date(2026, 5, 1 + day, hour, minute)))),
    );
  assert.equal(numbersAt(0, 0), numbersAt(23, 59));
  assert.equal(
    numbersAt(12, 0).sort((one, other) => one - other),
    Array.from({ length: 1000 }, (_, index) => index + 1),
  );
});

test('the result grid has the marks and no letter', () => {
  assert.is(
    resultGrid(statusAfter(['BABES', 'ABBEY'], true)),
    'Hivecade Wordle English #7 2/6*\n🟨🟨🟩🟩⬛\n🟩🟩🟩🟩🟩',
  );
  assert.match(resultGrid(statusAfter(Array(6).fill('CRUMP'))), /#7 X\/6(\n⬛{5}){6}$/);
});

test('an unfinished round has no grid, and keeps its answer secret', () => {
  refuses(() => resultGrid(statusAfter(['BABES'])), 'Finish the Wordle');
  assert.not.match(JSON.stringify(statusAfter(['BABES'])), /abbey/i);
});

test.run();
