import type { Edition } from '../../src/edition.ts';
import type { Board } from '../boards/board.ts';
import { BOARDS } from '../boards/boards.ts';
import type { BoardConsole } from '../installer/board-console.ts';
import { type Survey, survey } from '../installer/survey.ts';
import { loadProgram } from '../setup/downloads.ts';
import { offersEdition } from '../setup/language-choice.ts';

/** The handheld on the cable, as it was last seen. */
export interface Connected extends Survey {
  console: BoardConsole;
  /** Missing if Hivecade does not start on it, or is built for wiring that this site does not know. */
  board?: Board;
  edition: Edition;
  /**
   * `missing`: Hivecade does not start. `foreign`: this site has no program for its board or edition, and leaves that
   * part alone. `unknown`: the site's could not be downloaded to compare.
   */
  program: 'same' | 'other' | 'missing' | 'foreign' | 'unknown';
}

const STAMP_LENGTH = 12;

/** A program ends with the stamp that it reports as its build. */
export const stampOf = (file: Uint8Array): string => new TextDecoder().decode(file.subarray(-STAMP_LENGTH));

export async function lookAt(console: BoardConsole): Promise<Connected> {
  const found = await survey(console);
  const { running } = found;
  const board = BOARDS.find(({ id }) => id === running?.board);
  const edition = running?.edition ?? 'en';
  async function compare(): Promise<Connected['program']> {
    if (!running) return 'missing';
    if (!board || !offersEdition(edition)) return 'foreign';
    const ours = await loadProgram(board, edition).catch(() => undefined);
    if (!ours) return 'unknown';
    return stampOf(ours) === running.build ? 'same' : 'other';
  }
  return { ...found, console, board, edition, program: await compare() };
}
