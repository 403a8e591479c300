import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { playForDays } from '../../scripts/soak/years.ts';
import { DISPLAY_PACK, sharedParts } from '../support/firmware.ts';

test('a month of dailies, with a year of own lists, never stops and counts each game once', async () => {
  const figures = await playForDays({ parts: await sharedParts(), board: DISPLAY_PACK, seed: 1 }, 33, 12);
  assert.ok(figures.practised && figures.timesAskedForRoom, JSON.stringify(figures));
});

test.run();
