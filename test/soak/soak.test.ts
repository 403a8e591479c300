import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { emulatorAvailable } from '../../devices/emulator/runtime-files.ts';
import { findGames } from '../../scripts/build/games.ts';
import { cutInstall } from '../../scripts/soak/install-cuts.ts';
import { lockStepPair, playInLockStep } from '../../scripts/soak/lock-step.ts';
import {
  churn,
  everyGameRoom,
  LEAST_FREE_HEAP,
  largestBeeRoom,
  largestLanguageRoom,
} from '../../scripts/soak/memory.ts';
import { playThrough } from '../../scripts/soak/play-through.ts';
import { cutEverywhere } from '../../scripts/soak/power-cuts.ts';
import { ProgressLedger } from '../../scripts/soak/progress-ledger.ts';
import { playAtRandom } from '../../scripts/soak/random-play.ts';
import { typeDistinctLines } from '../../scripts/soak/repl-lines.ts';
import { emulator, mock } from '../../scripts/soak/setup.ts';
import { tapOnMock, tapOnRuntime } from '../../scripts/soak/taps.ts';
import { wearOver } from '../../scripts/soak/wear.ts';
import { createRandom } from '../../src/random.ts';
import { has } from '../support/expect.ts';
import { DISPLAY_PACK, DISPLAY_PACK_2, sharedParts, WAVESHARE } from '../support/firmware.ts';

const test = suite('a short soak');
const onEmulator = emulatorAvailable('the soak on the real runtime') ? test : test.skip;
const setupFor = async (board) => ({ parts: await sharedParts(), board, seed: 1 });
const gameIds = async () => (await findGames()).map(({ id }) => id);

function leaves40KB({ free }) {
  for (const [screen, bytes] of Object.entries(free)) assert.ok(bytes >= 40 * 1024, `${screen} leaves ${bytes} bytes`);
}

test('a cut at each erase and write of a play-through loses nothing', async () => {
  const setup = await setupFor(DISPLAY_PACK);
  const [player, checker] = [await mock(setup), await mock(setup)];
  // The last five actions write the largest Bees, which takes too long here.
  const actions = playThrough(setup.parts, 1, 2).slice(0, -5);
  const figures = cutEverywhere(player, actions, { mock: checker }, createRandom(1));
  assert.ok(figures.cuts > 50 && figures.duringRecovery > 0, JSON.stringify(figures));
});

test('heavy play wears no sector out in 20 years', async () => {
  const { years, erases } = wearOver(2, await setupFor(DISPLAY_PACK));
  assert.ok(erases > 1 && years >= 20, `${erases} erases in two days`);
});

test('random keys and slips raise no exception, never get stuck and lose no progress', async () => {
  const games = await gameIds();
  const events = 40 * games.length;
  for (const board of [DISPLAY_PACK, WAVESHARE]) {
    const figures = await playAtRandom(await setupFor(board), events, games, [], 40);
    assert.ok(
      figures.events >= events && figures.longPresses && figures.powerOns && figures.checks,
      JSON.stringify(figures),
    );
  }
});

test('the ledger notices a lost find, guess or best score', () => {
  for (const [before, loss] of [
    [
      { game: 'bee', letters: 'constri', found: ['coin'] },
      { letters: 'cirtson', found: ['sonic'] },
    ],
    [{ game: 'wordle', language: 'en', number: 7, guesses: ['crane'] }, { guesses: [] }],
    [{ game: 'pong', best: 20 }, { best: 10 }],
  ]) {
    const ledger = new ProgressLedger();
    ledger.observe(before);
    assert.throws(() => ledger.observe({ ...before, ...loss }), /Progress was lost/);
  }
});

test('bouncing taps during stalls are neither lost nor doubled', async () => {
  has(await tapOnMock(await setupFor(WAVESHARE), 30, 280), { taps: 30, lost: 0, doubled: 0 });
});

onEmulator('the real runtime starts after cuts in a Bee', async () => {
  const setup = await setupFor(DISPLAY_PACK);
  const checkers = { mock: await mock(setup), runtime: { handheld: await emulator(setup), nth: 6 } };
  const actions = playThrough(setup.parts, 1, 2).slice(0, 4);
  const figures = cutEverywhere(await mock(setup), actions, checkers, createRandom(1));
  assert.ok(figures.onRuntime > 1, JSON.stringify(figures));
});

onEmulator('a cut in an install leaves the old pack and saves, or the new', async () => {
  assert.ok((await cutInstall(await setupFor(DISPLAY_PACK), 18)) > 1);
});

onEmulator('the real runtime and the mock runtime draw and save the same for the same keys', async () => {
  const pair = await lockStepPair(await setupFor(DISPLAY_PACK));
  assert.ok(playInLockStep(pair, 1, ['bee'], 16) >= 16);
});

onEmulator('taps while the real runtime loads, generates and saves are neither lost nor doubled', async () => {
  has(await tapOnRuntime(await setupFor(WAVESHARE), 6), { taps: 6, lost: 0, doubled: 0 });
});

onEmulator('on 320x240 a shelf of the largest Bees leaves 40 KB on every screen', async () =>
  leaves40KB(await largestBeeRoom(await setupFor(DISPLAY_PACK_2))),
);

onEmulator('on 320x240 the largest language leaves 40 KB', async () =>
  leaves40KB(await largestLanguageRoom(await setupFor(DISPLAY_PACK_2), false)),
);

onEmulator('on 320x240 the largest saves leave 38.8 KB, through every game and round again', async () => {
  const { free } = await everyGameRoom(await setupFor(DISPLAY_PACK_2));
  assert.ok(Math.min(...Object.values(free)) >= LEAST_FREE_HEAP);
});

onEmulator('strings typed on the REPL restart the board into its Bee before they fill the heap', async () => {
  // Every fifth line saves the largest Bee, so some do in a heap that is all but full.
  const setup = { ...(await setupFor(DISPLAY_PACK_2)), seed: 2 };
  assert.ok((await typeDistinctLines(setup, 150, 400)).restarts > 0);
});

onEmulator('opening and leaving games leaves the heap as it was', async () => {
  const { freeBefore, freeAfter } = await churn(await setupFor(DISPLAY_PACK_2), 2, ['snake', 'pong']);
  // Two readings differ by 600 bytes with nothing done between them. A game that is not freed costs far more.
  assert.ok(freeBefore - freeAfter < 1024, `from ${freeBefore} to ${freeAfter} bytes free`);
});

test.run();
