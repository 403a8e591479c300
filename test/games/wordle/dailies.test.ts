import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { withBit } from '../../../src/bit-text.ts';
import { Day } from '../../../src/daily/dates.ts';
import { DAILY_CYCLE, dailyNumber } from '../../../src/games/wordle/rules/daily.ts';
import { giveUp, guess } from '../../../src/games/wordle/rules/moves.ts';
import { loadGame } from '../../../src/games/wordle/rules/progress.ts';
import { begin } from '../../../src/games/wordle/rules/rounds.ts';
import { PAST_SAVE, pastKey } from '../../../src/games/wordle/rules/save.ts';
import { createRandom } from '../../../src/random.ts';
import { always, has } from '../../support/expect.ts';
import { memoryStore } from '../../support/memory-store.ts';
import { LANGUAGES } from '../../support/word-lists.ts';
import { wordsFor } from './words.ts';

const gameIn = (code, seed = 1) => loadGame(wordsFor(code), `wordle-${code}`, memoryStore(), createRandom(seed));
const win = (game) => guess(game, game.progress.round.answer);

test('dealing never uses a daily of the coming year, even once every other word is finished', async () => {
  await always(
    [fc.constantFrom(...LANGUAGES), fc.integer({ min: Day.First, max: Day.Last }), fc.nat(), fc.boolean()],
    (code, today, seed, isUsedUp) => {
      const game = gameIn(code, seed);
      const coming = new Set(Array.from({ length: 366 }, (_, ahead) => dailyNumber(today + ahead)));
      let done = '';
      // All but the last few that may be dealt, so that they run out below.
      for (let number = game.words.answerCount; isUsedUp && number > 0; number--)
        if (!coming.has(number) && (number > DAILY_CYCLE || number % 100)) done = withBit(done, number);
      game.saves.store(pastKey(game.key), PAST_SAVE, { done, days: '', boards: [] });
      for (let deals = 0; deals < 12; deals++) {
        assert.not(coming.has(game.progress.round.number), `#${game.progress.round.number}`);
        win(game);
        begin(game, {}, () => today);
      }
    },
    40,
  );
});

test('a date counts once, and is a fresh puzzle when its number comes round again', () => {
  const game = gameIn('en');
  for (const [day, played] of [
    [Day.Launch, 1],
    [Day.Launch + 1, 2],
    [Day.Launch, 2],
    [Day.Launch + DAILY_CYCLE, 3],
    [Day.Launch + DAILY_CYCLE, 3],
  ]) {
    begin(game, { day }, () => day);
    win(game);
    has(game.progress.statistics, { played, streak: played });
  }
});

test('a game that is given up is lost once, with or without a guess', () => {
  for (const guesses of [[], ['CRANE']]) {
    const game = gameIn('en');
    for (const _ of [1, 2]) {
      begin(game, { day: Day.Launch }, () => Day.Launch);
      for (const word of guesses) guess(game, word);
      giveUp(game);
      giveUp(game);
      begin(game, {}, () => Day.Launch);
    }
    has(game.progress.statistics, { played: 1, streak: 0, wins: [0, 0, 0, 0, 0, 0] });
  }
});

test.run();
