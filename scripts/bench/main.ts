import { program } from 'commander';
import { BOARDS } from '../../devices/boards/boards.ts';
import { Emulator } from '../../devices/emulator/emulator.ts';
import { createRandom } from '../../src/random.ts';
import { buildFirmware } from '../build/firmware.ts';
import { findGames } from '../build/games.ts';
import { benchBee } from './bee.ts';
import { report } from './report.ts';
import { benchShell } from './shell.ts';
import { Stopwatch } from './stopwatch.ts';
import { benchWordle } from './wordle.ts';

const games = (await findGames()).map(({ id }) => id);
const SECTIONS: Record<string, (watch: Stopwatch, rounds: number) => void | Promise<void>> = {
  shell: (watch, rounds) => benchShell(watch, games, rounds),
  bee: benchBee,
  wordle: benchWordle,
};

const options = program
  .description('Times every action on the real runtime, in device time')
  .addOption(
    program
      .createOption('--board <ids...>')
      .choices(BOARDS.map(({ id }) => id))
      .default(['pico-display', 'pico-display-2', 'waveshare-lcd-1.3']),
  )
  .addOption(program.createOption('--only <sections...>').choices(Object.keys(SECTIONS)).default(Object.keys(SECTIONS)))
  .option('--rounds <count>', 'how often to repeat each section', Number, 3)
  .option('--seed <number>', 'repeat an earlier run', Number, Date.now() % 1_000_000)
  .parse()
  .opts<{ board: string[]; only: string[]; rounds: number; seed: number }>();

console.log(`Seed ${options.seed}. Emulated device time.`);
for (const board of BOARDS.filter(({ id }) => options.board.includes(id))) {
  const handheld = new Emulator({ board, program: (await buildFirmware(board)).file, seed: options.seed });
  const watch = new Stopwatch(handheld, createRandom(options.seed));
  for (const section of options.only) await SECTIONS[section](watch, options.rounds);
  console.log(`\n${report(watch.results, board)}`);
}
