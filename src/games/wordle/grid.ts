import { Colour } from '../../draw/colours.ts';
import type { Screen } from '../../draw/screen.ts';
import { Align } from '../../draw/tile.ts';
import type { Box } from './layout.ts';
import { drawSign, type Look, SIGN_SIZE } from './look.ts';
import type { Mark } from './rules.ts';

/** Draws one cell. `fold` rows are hidden at its top and bottom while it flips. */
export type DrawCell = (row: number, column: number, letter?: string, mark?: Mark, fold?: number) => void;

export function createGrid(screen: Screen, { x, y, width, height }: Box, { grounds, inks, signs }: Look): DrawCell {
  const { fonts } = screen;
  const font = height >= 30 ? fonts.large : height >= 22 ? fonts.heading : fonts.body;
  const gap = height >= 22 ? 2 : 1;
  const [wide, high] = [width - gap, height - gap];
  // Low enough that accents fit, and to the left of the sign.
  const letterY = Math.max(font.above, (high - font.capHeight) >> 1);
  const tile = screen.sprite(width, height);
  const framed = (colour: number) =>
    screen.keep(tile.rect(0, 0, wide, high, colour).rect(1, 1, wide - 2, high - 2, Colour.Black));
  const blanks = [framed(Colour.Grey)].concat(
    grounds
      .slice(1)
      .map((colour) => screen.keep(tile.rect(0, 0, wide, high, colour === Colour.Bar ? Colour.Slate : colour))),
  );
  const empty = framed(Colour.Slate);

  return (row, column, letter, mark = 0, fold = 0) => {
    tile.copy(letter ? blanks[mark] : empty);
    const signed = signs && mark;
    if (letter)
      tile.text(
        letter,
        (wide - (signed ? SIGN_SIZE : 0)) >> 1,
        letterY,
        font,
        mark > 1 ? inks[mark] : Colour.White,
        Align.Centre,
      );
    if (signed) drawSign(tile, mark, wide - SIGN_SIZE - 1, high - SIGN_SIZE - 1, inks[mark]);
    if (fold) tile.rect(0, 0, width, fold, Colour.Black).rect(0, high - fold, width, fold, Colour.Black);
    tile.show(x + column * width, y + row * height);
  };
}
