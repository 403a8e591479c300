import { Mark, Size } from '../rules/rules.ts';
import type { Play } from './play.ts';

const TICKS_A_TILE = 14;
const TONES = [0, 262, 392, 523];

/** Turns the tiles of a guess over, one after another. */
export interface Flip {
  marks: Mark[];
  /** Draws one frame, and returns whether any are left. */
  tick(): boolean;
  /** Draws the tiles that have not been turned yet. */
  finish(): void;
}

export function createFlip({ host, view }: Play, row: number, guess: string, marks: Mark[]): Flip {
  const { drawCell } = view.grid;
  let ticks = 0;
  return {
    marks,
    tick(): boolean {
      const column = (ticks / TICKS_A_TILE) | 0;
      if (column === Size.Word) return false;
      const tick = (ticks++ % TICKS_A_TILE) + 1;
      const turned = tick > TICKS_A_TILE / 2;
      const fold = ((turned ? TICKS_A_TILE - tick : tick) * view.layout.cellHeight) / TICKS_A_TILE;
      drawCell(row, column, guess[column], turned ? marks[column] : Mark.Unknown, fold | 0);
      if (tick === TICKS_A_TILE / 2) host.beep(TONES[marks[column]], 60);
      return true;
    },
    finish(): void {
      for (let at = (ticks / TICKS_A_TILE) | 0; at < Size.Word; at++) drawCell(row, at, guess[at], marks[at]);
    },
  };
}
