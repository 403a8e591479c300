import { Colour } from '../../../draw/colours.ts';
import type { Host } from '../../../shell/game.ts';
import { Mark, Size } from '../rules/rules.ts';
import { centredIn, clearAround, type Layout } from './layout.ts';
import type { Look } from './look.ts';

/** The look after the marks. */
const EMPTY = Mark.Exact + 1;

export interface Grid {
  /** `letter` is empty for an empty cell. `fold` rows are hidden at the top and bottom of one that flips. */
  drawCell(row: number, column: number, letter: string, mark: Mark, fold?: number): void;
  /** Draws a cell off screen, so that a `drawCell` of the same has only to send it. */
  compose(letter: string, mark: Mark): void;
  /** Draws the board whole. A row without marks is being typed. */
  draw(words: string[], marks: Mark[][]): void;
}

export function createGrid({ screen, settings }: Host, layout: Layout, look: Look): Grid {
  const { cellWidth: width, cellHeight: height, rows, board, status } = layout;
  const gap = height > 28 ? 2 : 1;
  const wide = width - gap;
  const high = height - gap;
  const font = height > 26 && width >= (settings.contrast ? 32 : 28) ? screen.fonts.large : screen.fonts.heading;
  const box = centredIn(board, width * Size.Word, height * rows);
  const { x, y } = box;
  const cells = screen.cacheTiles({
    width,
    height,
    looks: EMPTY + 1,
    drawGround(tile, mark): void {
      const isOpen = !mark || mark === EMPTY;
      const grey = mark ? Colour.Slate : Colour.Grey;
      tile.rect(0, 0, wide, high, isOpen || mark === Mark.Absent ? grey : look.grounds[mark]);
      if (isOpen) tile.rect(1, 1, wide - 2, high - 2, Colour.Black);
    },
    drawFace: look.lettering(font, wide, high, [Colour.White, Colour.White, Colour.Black, Colour.Black]),
  });

  return {
    compose: cells.compose,
    drawCell(row: number, column: number, letter: string, mark: Mark, fold?: number): void {
      // A row in the status line's place stands a cell apart, or it would read on from the first guess.
      const left = (row < rows ? x : status.x + width) + column * width;
      const top = row < rows ? y + row * height : status.y;
      if (!fold) cells.show(left, top, letter, letter ? mark : EMPTY);
      else
        cells
          .edit(letter, mark)
          .rect(0, 0, width, fold, Colour.Black)
          .rect(0, high - fold, width, fold, Colour.Black)
          .show(left, top);
    },
    draw(words: string[], marks: Mark[][]): void {
      // Downwards, a cell follows the one above it with no command to the panel.
      for (let column = 0, left = x; column < Size.Word; column++, left += width) {
        let row = 0;
        for (; row < rows && words[row] && words[row][column]; row++)
          cells.show(left, y + row * height, words[row][column], marks[row] ? marks[row][column] : Mark.Unknown);
        if (row < rows) cells.show(left, y + row * height, '', EMPTY, rows - row);
      }
      clearAround(screen, board, box);
    },
  };
}
