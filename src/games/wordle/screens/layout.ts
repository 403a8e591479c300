import { Colour } from '../../../draw/colours.ts';
import type { Screen } from '../../../draw/screen.ts';
import { Size } from '../rules/rules.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  /** What the grid must fill. */
  board: Box;
  /** With the gap that follows it. */
  cellWidth: number;
  cellHeight: number;
  /** How many rows the board has. Where six do not fit, the last guess takes the status line's place. */
  rows: number;
  status: Box;
  /** For the keyboard, and then the outcome. */
  panel: Box;
}

/** The least that holds a capital of 14 pixels with its accent, and a gap. */
const LOWEST_CELL = 18;

export const boxOf = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

/**
 * A tall page has the status line and the keyboard below the grid, and a low one has them at its right. Any other has
 * the status line across the top.
 */
export function layOut({ width, height, lineHeight }: Screen): Layout {
  const isTall = height > width;
  const top = isTall || height < (Size.Guesses + 1) * LOWEST_CELL ? 0 : lineHeight;
  const rows = height < Size.Guesses * LOWEST_CELL ? Size.Guesses - 1 : Size.Guesses;
  const cellHeight = isTall ? 27 : Math.min(33, ((height - top) / rows) | 0);
  const cellWidth = isTall || width > 240 ? 32 : width < 200 ? 18 : top ? 28 : 21;
  const x = isTall ? 0 : cellWidth * Size.Word;
  const y = isTall ? cellHeight * rows : 0;
  const status = top ? boxOf(0, 0, width, top) : boxOf(x, y, width - x, lineHeight < 20 ? 17 : 20);
  const below = y + status.height;
  return {
    board: boxOf(0, top, x || width, y || height - top),
    cellWidth,
    cellHeight,
    rows,
    status,
    panel: boxOf(x, below, width - x, height - below),
  };
}

/** Blacks out what a box has around a part of it. */
export function clearAround({ fill }: Screen, outer: Box, { x, y, width, height }: Box): void {
  fill(outer.x, outer.y, outer.width, y - outer.y, Colour.Black);
  fill(outer.x, y, x - outer.x, height, Colour.Black);
  fill(x + width, y, outer.x + outer.width - x - width, height, Colour.Black);
  fill(outer.x, y + height, outer.width, outer.y + outer.height - y - height, Colour.Black);
}

export const centredIn = (outer: Box, width: number, height: number): Box =>
  boxOf(outer.x + ((outer.width - width) >> 1), outer.y + ((outer.height - height) >> 1), width, height);
