import { program } from 'commander';
import { BOARDS, EACH_SCREEN } from '../../devices/boards/boards.ts';
import { emulatorAvailable } from '../../devices/emulator/runtime-files.ts';
import { TIGHT_HEAP } from '../../devices/mock-runtime/mock-handheld.ts';
import { createRandom } from '../../src/random.ts';
import { buildParts } from '../build/firmware.ts';
import { findGames } from '../build/games.ts';
import { PACK_LANGUAGES } from '../build/packs.ts';
import { visitCrowded } from './crowded.ts';
import { cutInstall } from './install-cuts.ts';
import { lockStepPair, playInLockStep } from './lock-step.ts';
import { churn, everyGameRoom, fullSnakeRoom, largestBeeRoom, largestLanguageRoom } from './memory.ts';
import { playThrough } from './play-through.ts';
import { cutEverywhere } from './power-cuts.ts';
import { playAtRandom } from './random-play.ts';
import { growLargestBee, typeDistinctLines } from './repl-lines.ts';
import { emulator, mock, type Setup } from './setup.ts';
import { tapOnMock, tapOnRuntime } from './taps.ts';
import { wearOver } from './wear.ts';
import { playForDays } from './years.ts';

interface Section {
  boards: Setup['board'][];
  needsRuntime?: boolean;
  /** `scaled` applies `--scale` to a full count. */
  run(setup: Setup, scaled: (count: number) => number): unknown;
}

const games = (await findGames()).map(({ id }) => id).concat('settings');
const [SMALLEST, LARGEST, JOYSTICK] = EACH_SCREEN;
const LOCK_STEP_VISIT = 100;
/** What the 8-entry key FIFO bridges at the quickest tapping of the test. */
const BRIDGED_STALL_MS = 280;

const SECTIONS: Record<string, Section> = {
  cuts: {
    boards: [SMALLEST],
    async run(setup, scaled) {
      const actions = playThrough(setup.parts, scaled(8), 20);
      return cutEverywhere(await mock(setup), actions, { mock: await mock(setup) }, createRandom(setup.seed));
    },
  },
  wear: { boards: [SMALLEST], run: (setup, scaled) => wearOver(scaled(365), setup) },
  random: { boards: BOARDS, run: (setup, scaled) => playAtRandom(setup, scaled(250_000), games, PACK_LANGUAGES) },
  tight: {
    boards: EACH_SCREEN,
    run: (setup, scaled) => playAtRandom({ ...setup, freeHeap: TIGHT_HEAP }, scaled(50_000), games, PACK_LANGUAGES),
  },
  years: { boards: [SMALLEST], run: (setup, scaled) => playForDays(setup, scaled(3653)) },
  taps: { boards: [JOYSTICK], run: (setup, scaled) => tapOnMock(setup, scaled(10_000), BRIDGED_STALL_MS) },
  room: {
    boards: EACH_SCREEN,
    needsRuntime: true,
    run: async (setup) => ({
      bee: await largestBeeRoom(setup),
      snake: await fullSnakeRoom(setup),
      language: await largestLanguageRoom(setup, false),
      'language and Bees': await largestLanguageRoom(setup, true),
      'every game': await everyGameRoom(setup),
      'the same, large and in high contrast': await everyGameRoom(setup, { largeText: true, contrast: true }),
    }),
  },
  churn: { boards: [LARGEST], needsRuntime: true, run: (setup, scaled) => churn(setup, scaled(500), games) },
  crowded: { boards: [LARGEST], needsRuntime: true, run: (setup, scaled) => visitCrowded(setup, scaled(150), games) },
  repl: { boards: [LARGEST], needsRuntime: true, run: (setup, scaled) => typeDistinctLines(setup, scaled(10_000)) },
  growth: { boards: [LARGEST], needsRuntime: true, run: growLargestBee },
  'runtime-cuts': {
    boards: [SMALLEST],
    needsRuntime: true,
    async run(setup, scaled) {
      const runtime = { handheld: await emulator(setup), nth: Math.round(1000 / scaled(1000)) };
      const checkers = { mock: await mock(setup), runtime };
      const actions = playThrough(setup.parts, scaled(8), 20);
      return cutEverywhere(await emulator(setup), actions, checkers, createRandom(setup.seed));
    },
  },
  'install-cuts': { boards: [SMALLEST], needsRuntime: true, run: (setup) => cutInstall(setup, 1) },
  'lock-step': {
    boards: EACH_SCREEN,
    needsRuntime: true,
    async run(setup, scaled) {
      const visits = Array.from({ length: scaled(70) }, (_, index) => games[index % games.length]);
      return playInLockStep(await lockStepPair(setup), setup.seed, visits, LOCK_STEP_VISIT);
    },
  },
  'runtime-taps': {
    boards: [JOYSTICK],
    needsRuntime: true,
    run: (setup, scaled) => tapOnRuntime(setup, scaled(10_000)),
  },
};

const names = Object.keys(SECTIONS);
const options = program
  .description('Tries to make the firmware lose a game or hang')
  .addOption(program.createOption('--only <sections...>').choices(names).default(names))
  .addOption(program.createOption('--board <ids...>').choices(BOARDS.map(({ id }) => id)))
  .option('--scale <share>', 'run this share of the full counts', Number, 1)
  .option('--seed <number>', 'the seed of every random choice', Number, 1)
  .parse()
  .opts<{ only: string[]; board?: string[]; scale: number; seed: number }>();
if (!(options.scale > 0) || !Number.isInteger(options.seed)) program.error('--scale is above 0, and --seed is whole.');

const parts = await buildParts();
const scaled = (count: number): number => Math.max(1, Math.round(count * options.scale));
console.log(`Seed ${options.seed}, scale ${options.scale}. Every figure is emulated.`);
for (const name of options.only) {
  const { boards, needsRuntime, run } = SECTIONS[name];
  if (needsRuntime && !emulatorAvailable(name)) continue;
  for (const board of options.board ? BOARDS.filter(({ id }) => options.board?.includes(id)) : boards) {
    try {
      console.log(`${name}, ${board.id}:`, JSON.stringify(await run({ parts, board, seed: options.seed }, scaled)));
    } catch (error) {
      console.log(`${name}, ${board.id}: FAILED. ${error}`);
      process.exitCode = 1;
    }
  }
}
