import { Colour } from '../../draw/colours.ts';
import type { Screen } from '../../draw/screen.ts';
import { Align, type Picture } from '../../draw/tile.ts';
import type { Box } from './layout.ts';
import { type Look, SIGN_SIZE } from './look.ts';
import { Mark, Size } from './rules.ts';

export interface Grid {
  /** `letter` is empty for an empty cell. `fold` rows are hidden at the top and bottom of one that flips. */
  drawCell(row: number, column: number, letter: string, mark: Mark, fold?: number): void;
  /** Empties a cell and those below it. */
  clearFrom(row: number, column: number): void;
  /** Draws a cell off screen, so that a `drawCell` of the same has only to send it. */
  prepare(letter: string, mark: Mark): void;
}

export function createGrid(screen: Screen, { x, y, width, height }: Box, { grounds, inks, signs }: Look): Grid {
  const { fonts } = screen;
  const font = height >= 30 ? fonts.large : height >= 22 ? fonts.heading : fonts.body;
  const gap = height >= 22 ? 2 : 1;
  const wide = width - gap;
  const high = height - gap;
  // Low enough that accents fit.
  const letterY = Math.max(font.above, (high - font.capHeight) >> 1);
  const tile = screen.sprite(width, height);
  const solid = (colour: number): Picture => screen.keep(tile.rect(0, 0, wide, high, colour));
  const framed = (colour: number): Picture =>
    screen.keep(tile.rect(0, 0, wide, high, colour).rect(1, 1, wide - 2, high - 2, Colour.Black));
  const blanks = [framed(Colour.Grey), solid(Colour.Slate), solid(grounds[Mark.Misplaced]), solid(grounds[Mark.Exact])];
  const empty = framed(Colour.Slate);
  let heldLetter = '';
  let heldMark = -1;

  function prepare(letter: string, mark: Mark): void {
    if (letter === heldLetter && mark === heldMark) return;
    heldLetter = letter;
    heldMark = mark;
    const ink = mark > Mark.Absent ? inks[mark] : Colour.White;
    const signWidth = signs && mark ? SIGN_SIZE : 0;
    tile.copy(letter ? blanks[mark] : empty);
    if (letter) tile.text(letter, (wide - signWidth) >> 1, letterY, font, ink, Align.Centre);
    if (signs) signs.draw(tile, mark, wide - SIGN_SIZE - 1, high - SIGN_SIZE - 1, ink);
  }

  return {
    prepare,
    clearFrom(row: number, column: number): void {
      if (row === Size.Guesses) return;
      prepare('', Mark.Unknown);
      tile.show(x + column * width, y + row * height, Size.Guesses - row);
    },
    drawCell(row: number, column: number, letter: string, mark: Mark, fold?: number): void {
      prepare(letter, mark);
      if (fold) {
        tile.rect(0, 0, width, fold, Colour.Black).rect(0, high - fold, width, fold, Colour.Black);
        heldMark = -1;
      }
      tile.show(x + column * width, y + row * height);
    },
  };
}
