import { Command, InvalidArgumentError } from 'commander';
import { BOARDS } from '../../devices/boards/boards.ts';
import { editionNamed } from '../build/editions.ts';
import { packageVersion } from '../root.ts';
import type { FlashOptions } from './flash.ts';
import { addGameCommands, COLUMN } from './games.ts';

// Each verb imports its code when it runs, so that the terminal games never wait for a bundler or a serial port.

const BOARD = ['-b, --board <id|file>', `${BOARDS.map(({ id }) => id).join(', ')}, or a .json board file`] as const;
const PORT = ['-p, --port <path>', "the board's serial port (default: the one Pico plugged in)"] as const;

function addToList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())].filter(Boolean);
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number up to 65535.');
  return Number(text);
}

/** Adds a verb that builds the firmware. */
function building(program: Command, verb: string): Command {
  return program
    .command(verb)
    .option('--with <folders>', 'add your own games, as made by new-game', addToList)
    .option('--without <ids>', 'leave games out, such as invaders', addToList)
    .option('--edition <code>', 'the language of the whole handheld, such as de', editionNamed);
}

function addSimulatorCommands(program: Command): void {
  building(program, 'play')
    .description('play on a simulated handheld in the browser')
    .option('-p, --port <number>', 'the port on 127.0.0.1', portNumber)
    .option('--no-open', 'print the address without opening a browser')
    .action(async (options: { port?: number; open: boolean }) => {
      await (await import('../site/serve.ts')).serveSimulator(options);
    });
  building(program, 'site')
    .description('write the simulator as a folder that any web host can serve')
    .option('-o, --out <folder>', 'where to write it', 'dist/site')
    .action(async ({ out, ...choice }: { out: string }) => {
      await (await import('../site/build.ts')).buildSimulator(out, undefined, choice);
      console.log(`Wrote the simulator to ${out}.`);
    });
}

/** What goes on a board beside the program. Whatever is not named stays as the board has it. */
function addContentOptions(command: Command): Command {
  return command
    .option('-l, --languages <list>', 'Wordle packs to install: codes such as fr,sv, or all, or .pack files', addToList)
    .option('--no-meanings', "leave out the words' meanings")
    .option('--owner <name>', 'the name on the launcher')
    .option('--greeting <text>', 'shown at the first start, and under About')
    .option('--bee-words <list|file>', 'own words that score in the Bee')
    .option(...COLUMN)
    .option('--first-bee <letters>', 'the seven letters of the first Bee, key letter first')
    .option('--large-text', 'start with Large text')
    .option('--no-holds', 'start with holds off')
    .option('--quick-keys', 'start with quick keys in the Bee')
    .option('--wordle-language <code>', 'start with this language or pack in Wordle')
    .option('--default-settings', 'take off the four options above, as an earlier install gave them');
}

function addFirmwareCommands(program: Command): void {
  program
    .command('new-game')
    .description('make a small working game, in a new folder here')
    .argument('<name>', 'up to 16 lower-case letters and digits')
    .option('--puzzle', 'a puzzle on a grid, with a data file, in place of an arcade game')
    .action(async (name: string, options) => (await import('./new-game.ts')).newGame(name, options));
  program
    .command('measure')
    .description('play your game on an emulated board, and print its times and its heap')
    .argument('<folder>', 'the game, as made by new-game')
    .option(...BOARD, BOARDS[0].id)
    .option('-k, --keys <presses>', 'such as "a a b hold-b pause x b" (default: menu items, then random keys)')
    .option('--large-text', 'with Large text on')
    .option('--picture <file>', 'write the last screen to this PNG file')
    .action(async (folder: string, options) => (await import('./measure.ts')).measure(folder, options));
  building(program, 'build')
    .description('write the firmware file of every built-in board, or of one board')
    .option(...BOARD)
    .option('-o, --out <folder>', 'where to write', 'dist')
    .option('--verbose', 'print the size of every part')
    .action(async ({ board, out, ...choice }: { board?: string; out: string; verbose?: boolean }) => {
      const boards = board === undefined ? BOARDS : [(await import('./board-option.ts')).chooseBoard(board)];
      await (await import('../build/write.ts')).writeFirmware(boards, out, choice);
    });
  addContentOptions(building(program, 'flash'))
    .description('install or update over USB, keeping the saves')
    .option(BOARD[0], `${BOARD[1]} (default: the built-in board that it runs as now)`)
    .option('--remove <list>', 'codes of Wordle packs to take off', addToList)
    .option(...PORT)
    .option('-f, --force', 'write the program even if the board runs the same build, or has a game that this one lacks')
    .action(async (options: FlashOptions) => (await import('./flash.ts')).flash(options));
  addContentOptions(building(program, 'uf2'))
    .description('join Kaluma, Hivecade and its packs in one file to drag onto a board')
    .requiredOption('--firmware <file>', "Kaluma 1.2's UF2 for the plain Pico")
    .requiredOption(...BOARD)
    .option('-o, --out <file>', 'where to write (default: hivecade-<board id>.uf2)')
    .action(async (options) => (await import('./uf2.ts')).writeUf2(options));
}

function addBoardCommands(program: Command): void {
  program
    .command('repl')
    .description("attach to the board's console; lines may be piped in")
    .option(...PORT)
    .action(async ({ port }: { port?: string }) => {
      const { attach } = await import('../install/attach.ts');
      await (await import('../install/serial.ts')).withPort(port, attach);
    });
  program
    .command('backup')
    .description("copy the board's saves to a file")
    .argument('<file>', 'the backup to write')
    .option(...PORT)
    .option('-f, --force', 'replace the file if it exists')
    .action(async (file: string, options) => (await import('./saves.ts')).backUp(file, options));
  program
    .command('restore')
    .description("replace the board's saves with a backup's, keeping a copy of the old ones")
    .argument('<file>', 'a backup of a board or of the simulator')
    .option(...PORT)
    .action(async (file: string, options) => (await import('./saves.ts')).restore(file, options));
}

export function createProgram(): Command {
  const program = new Command('hivecade')
    .description('Word and arcade games for RP2040 handhelds, the browser and the terminal.')
    .version(packageVersion());
  addGameCommands(program);
  addSimulatorCommands(program);
  addFirmwareCommands(program);
  addBoardCommands(program);
  return program;
}
