import { Colour } from '../../draw/colours.ts';
import type { Tile } from '../../draw/tile.ts';
import { Mark } from './rules.ts';

/** Colours by mark. High contrast has colours that colour-blind eyes tell apart, and signs as well. */
export interface Look {
  grounds: number[];
  inks: number[];
  signs: boolean;
}

const UNTRIED = 0x52ac;
const GREEN = 0x3d69;
const YELLOW = 0xee45;

export function lookFor(contrast: boolean): Look {
  return {
    grounds: [UNTRIED, Colour.Bar, contrast ? Colour.Sky : YELLOW, contrast ? Colour.Orange : GREEN],
    inks: [Colour.White, contrast ? Colour.White : Colour.Grey, Colour.Black, Colour.Black],
    signs: contrast,
  };
}

export const SIGN_SIZE = 5;

const sign = (...rows: number[]) => ({ width: SIGN_SIZE, height: SIGN_SIZE, data: new Uint8Array(rows) });
const CROSS = sign(0x88, 0x50, 0x20, 0x50, 0x88);
const FRAME = sign(0xf8, 0x88, 0x88, 0x88, 0xf8);

/** Draws ×, □ or ■. */
export function drawSign(tile: Tile, mark: Mark, x: number, y: number, colour: number): void {
  if (mark === Mark.Exact) tile.rect(x, y, SIGN_SIZE, SIGN_SIZE, colour);
  else if (mark) tile.bitmap(mark === Mark.Absent ? CROSS : FRAME, x, y, colour, 1);
}
