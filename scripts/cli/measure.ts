import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { readRuntimeFiles } from '../../devices/emulator/runtime-files.ts';
import { KALUMA_URL } from '../../devices/flash-image/runtime.ts';
import { writeWhole } from '../../devices/terminal/write-whole.ts';
import { screenshot } from '../../devices/virtual/screenshot.ts';
import { refusal } from '../../src/refusal.ts';
import { findGames } from '../build/games.ts';
import { type Figure, Trial, usualPresses } from '../measure/measure.ts';
import { namedPresses } from '../measure/presses.ts';
import { ROOT } from '../root.ts';
import { chooseBoard } from './board-option.ts';
import { aboutFile } from './user-file.ts';

export interface MeasureOptions {
  board: string;
  keys?: string;
  largeText?: boolean;
  picture?: string;
}

function requireRuntime(): void {
  try {
    readRuntimeFiles();
  } catch (error) {
    const message = (error as Error).message.replace(/\.$/, '');
    throw refusal(
      `${message}. Kaluma is at ${KALUMA_URL}, and ${join(ROOT, 'docs/writing-a-game.md')} says how to get the boot ROM.`,
    );
  }
}

const row = (name: string, { value, at }: Figure, unit: string, aim: string): string =>
  `${name.padEnd(14)}${value.toFixed(1).padStart(8)} ${unit}  ${aim.padEnd(22)}${value && at !== 'its opening' ? at : ''}`.trimEnd();

export async function measure(folder: string, options: MeasureOptions): Promise<void> {
  const { keys, largeText, picture } = options;
  const board = chooseBoard(options.board);
  const presses = keys === undefined ? usualPresses(board) : namedPresses(board, keys);
  const games = await findGames({ with: [folder] });
  const game = games.find((other) => other.folder === realpathSync(folder));
  if (!game) throw refusal(`${folder} is a folder of games. Name one of them.`);
  requireRuntime();
  console.log(`Playing ${game.id} on an emulated ${board.name}, with ${presses.length} presses.`);
  const trial = await Trial.start(board, games, game.id);
  const { opening, key, frame, heap } = trial.play(presses, largeText);
  console.log(row('Opening', opening, 'ms', 'aim for under 400'));
  console.log(row('Slowest key', key, 'ms', 'aim for under 200'));
  console.log(row('Slowest frame', frame, 'ms', 'a frame has 16.7'));
  console.log(row('Least heap', heap, 'KB', 'keep over 40 free'));
  if (picture) aboutFile(picture, () => writeWhole(picture, screenshot(trial.handheld.panel)));
}
