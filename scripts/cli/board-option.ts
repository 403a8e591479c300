import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import type { Board } from '../../devices/boards/board.ts';
import { MAX_BOARD_FILE_BYTES, parseBoardFile } from '../../devices/boards/board-file.ts';
import { BOARDS } from '../../devices/boards/boards.ts';
import { refusal } from '../../src/refusal.ts';
import { readUserText } from './user-file.ts';

export const BOARD_CHOICES = `${BOARDS.map(({ id }) => id).join(', ')} or a .json board file`;

export const builtInBoard = (id?: string): Board | undefined => BOARDS.find((board) => board.id === id);

/** What `--board` names: a built-in board or a board file. */
export function chooseBoard(choice: string): Board {
  const builtIn = builtInBoard(choice.toLowerCase());
  if (builtIn) return builtIn;
  if (!/\.json$/i.test(choice) && !existsSync(choice)) {
    throw refusal(`There is no board "${choice}". Choose ${BOARD_CHOICES}.`);
  }
  return readUserText(choice, MAX_BOARD_FILE_BYTES, (json) => parseBoardFile(json, parse(choice).name));
}
