import { Colour } from '../../../src/draw/colours.ts';
import type { Screen } from '../../../src/draw/screen.ts';
import { drawTitle } from '../../../src/shell/title.ts';
import { t } from '../../../src/text.ts';
import { CELLS, has, SIDE, type State } from './rules.ts';

const RIM = 2;

export function drawHeading(screen: Screen, { puzzle, moves }: State): void {
  drawTitle(screen, t`Puzzle ${puzzle + 1}`, t.plural(moves, '1 move', `${moves} moves`));
}

/** Draws a set of cells. The grid takes its size from the page, which differs by board and with Large text. */
export function drawCells(screen: Screen, cells: number, lights: number, cursor: number): void {
  const { width, height, lineHeight } = screen;
  const size = Math.floor(Math.min(width, height - lineHeight) / SIDE);
  const left = (width - SIDE * size) >> 1;
  const top = (height + lineHeight - SIDE * size) >> 1;
  const tile = screen.tile(size, size);
  for (let cell = 0; cell < CELLS; cell++) {
    if (!has(cells, cell)) continue;
    tile.clear(cell === cursor ? Colour.White : Colour.Black);
    tile.rect(RIM, RIM, size - 2 * RIM, size - 2 * RIM, has(lights, cell) ? Colour.Honey : Colour.Slate);
    tile.show(left + size * (cell % SIDE), top + size * Math.floor(cell / SIDE));
  }
}
