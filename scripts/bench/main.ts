import { program } from 'commander';
import { BOARDS, EACH_SCREEN } from '../../devices/boards/boards.ts';
import { Emulator } from '../../devices/emulator/emulator.ts';
import { emulatorAvailable } from '../../devices/emulator/runtime-files.ts';
import { storeRecords } from '../../devices/flash-image/records.ts';
import { createRandom } from '../../src/random.ts';
import { buildFirmware } from '../build/firmware.ts';
import { findGames } from '../build/games.ts';
import { buildMeanings } from '../build/meanings.ts';
import { benchArcadeScreens } from './arcade-screens.ts';
import { benchBee, benchQuickKeys } from './bee.ts';
import { benchDesktop } from './desktop.ts';
import { benchEditions } from './editions.ts';
import { benchFrames } from './frames.ts';
import { benchInstall } from './install.ts';
import { benchFirstStart, benchMeanings } from './packs.ts';
import { countPresses } from './presses.ts';
import { report } from './report.ts';
import { benchShell } from './shell.ts';
import { Stopwatch } from './stopwatch.ts';
import { benchToday } from './today.ts';
import { benchWordle } from './wordle.ts';
import { benchWords } from './words.ts';

const games = (await findGames()).map(({ id }) => id).concat('settings');
const SECTIONS: Record<string, (watch: Stopwatch, rounds: number) => void | Promise<void>> = {
  shell: (watch, rounds) => benchShell(watch, games, rounds, options.largeText),
  bee: (watch, rounds) => benchBee(watch, rounds, options.largeText),
  wordle: (watch, rounds) => benchWordle(watch, rounds, options.largeText),
  today: (watch, rounds) => benchToday(watch, rounds, options.largeText),
  'quick-keys': (watch, rounds) => benchQuickKeys(watch, rounds, options.largeText),
  editions: benchEditions,
  arcade: benchArcadeScreens,
  frames: (watch) => benchFrames(watch, options.seed, options.seconds),
  words: benchWords,
  install: benchInstall,
  meanings: benchMeanings,
  'first-start': benchFirstStart,
};
/** These are timed on the first board only. */
const ON_ANY_SCREEN = ['editions', 'words', 'install', 'meanings', 'first-start'];
const NAMES = [...Object.keys(SECTIONS), 'presses', 'desktop'];

const options = program
  .description('Times every action on the real runtime, in device time')
  .addOption(
    program
      .createOption('--board <ids...>')
      .choices(BOARDS.map(({ id }) => id))
      .default(EACH_SCREEN.map(({ id }) => id)),
  )
  .addOption(program.createOption('--only <sections...>').choices(NAMES).default(NAMES))
  .option('--rounds <count>', 'how often to repeat each section', Number, 3)
  .option('--large-text', 'with Large text on', false)
  .option('--reading <ms>', 'how long the player looks before she chooses', Number, 500)
  .option('--seconds <count>', 'how long the bots play each arcade game', Number, 60)
  .option('--seed <number>', 'repeat an earlier run', Number, Date.now() % 1_000_000)
  .parse()
  .opts<{
    board: string[];
    only: string[];
    rounds: number;
    reading: number;
    seconds: number;
    seed: number;
    largeText: boolean;
  }>();

const toTenths = (_: string, value: unknown): unknown => (typeof value === 'number' ? +value.toFixed(1) : value);
const onBoard = options.only.filter((name) => name in SECTIONS);
const runsOnBoard = onBoard.length > 0 && emulatorAvailable("the board's figures");
if (runsOnBoard) console.log(`Seed ${options.seed}. Emulated device time.`);
for (const [index, board] of BOARDS.filter(({ id }) => runsOnBoard && options.board.includes(id)).entries()) {
  const handheld = new Emulator({ board, program: (await buildFirmware(board)).file, seed: options.seed });
  storeRecords(handheld.flash, { meanings: buildMeanings() });
  const watch = new Stopwatch(handheld, createRandom(options.seed), options.reading);
  for (const name of onBoard) if (!index || !ON_ANY_SCREEN.includes(name)) await SECTIONS[name](watch, options.rounds);
  if (watch.results.size) console.log(`\n${report(watch.results, board)}`);
}
if (options.only.includes('presses')) console.table(JSON.parse(JSON.stringify(countPresses(), toTenths)));
if (options.only.includes('desktop')) console.log(`\n${report(await benchDesktop())}`);
