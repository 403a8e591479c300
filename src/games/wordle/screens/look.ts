import { Colour } from '../../../draw/colours.ts';
import type { Font } from '../../../draw/font.ts';
import { Align, type Tile } from '../../../draw/tile.ts';
import { Mark } from '../rules/rules.ts';

export type DrawLetter = (tile: Tile, letter: string, mark: Mark) => void;

/** How marks look. High contrast has colours that colour-blind eyes tell apart, and signs as well. */
export interface Look {
  /** By mark. */
  grounds: number[];
  /** Makes what draws a letter in the middle of `width` by `height` pixels, with its mark's sign if there is room. */
  lettering(font: Font, width: number, height: number, inks: number[]): DrawLetter;
}

const SIGN_SIZE = 5;

/** Draws ×, □ or ■, so that nothing depends on colour alone. */
function drawSign(tile: Tile, mark: Mark, x: number, y: number, colour: number): void {
  const rows = mark === Mark.Absent ? [0x88, 0x50, 0x20, 0x50, 0x88] : [0xf8, 0x88, 0x88, 0x88, 0xf8];
  if (mark === Mark.Exact) tile.rect(x, y, SIGN_SIZE, SIGN_SIZE, colour);
  else tile.bitmap({ width: SIGN_SIZE, height: SIGN_SIZE, data: new Uint8Array(rows) }, x, y, colour, 1);
}

const UNTRIED = 0x52ac;
const GREEN = 0x3d69;
const YELLOW = 0xee45;

export function lookFor(contrast: boolean): Look {
  return {
    grounds: [UNTRIED, Colour.Bar, contrast ? Colour.Sky : YELLOW, contrast ? Colour.Orange : GREEN],
    lettering(font, width, height, inks): DrawLetter {
      const middle = (height - font.capHeight) >> 1;
      const lowered = Math.max(font.above, middle);
      const hasSigns = contrast && width > 3 * SIGN_SIZE + 1;
      return (tile, letter, mark) => {
        if (!letter) return;
        // The codes after Z have accents.
        const y = letter > 'Z' ? lowered : middle;
        tile.text(letter, (hasSigns && mark ? width - SIGN_SIZE : width + 1) >> 1, y, font, inks[mark], Align.Centre);
        if (hasSigns && mark) drawSign(tile, mark, width - SIGN_SIZE - 1, height - SIGN_SIZE - 1, inks[mark]);
        // With no room for its cross, a letter that is ruled out is struck through.
        else if (contrast && mark === Mark.Absent) tile.rect(1, height >> 1, width - 1, 2, Colour.Red);
      };
    },
  };
}
