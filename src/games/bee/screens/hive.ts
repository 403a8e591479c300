import { Colour } from '../../../draw/colours.ts';
import type { Screen } from '../../../draw/screen.ts';
import { Align, type Tile } from '../../../draw/tile.ts';
import { EDITION } from '../../../edition.ts';
import { KEY_PLACE } from '../rules/letters.ts';
import { Limit } from '../rules/scoring.ts';

/** The seven letters in hexagons: a honeycomb where there is the height, and otherwise a row. */
export interface Hive {
  isComb: boolean;
  /** Where the room for the finds starts: beside the hive, or below it. */
  findsX: number;
  findsY: number;
  draw(capitals: string, cursor: number): void;
  drawCell(place: number, capital: string, selected: boolean): void;
  /** Draws a plain cell off screen, so that a `drawCell` of it has only to send it. */
  compose(place: number, capital: string): void;
  /** Blacks out what lies around the cells. */
  drawGaps(): void;
}

const LARGEST_CELL = 46;
/** A page this wide has room for words beside the honeycomb. */
const WIDE_PAGE = 240;
/** In half cells from the left of the middle row. */
const COMB_COLUMNS = [1, 3, 0, 2, 4, 1, 3];

export const combRowOf = (place: number): number => ((place + 1) / 3) | 0;

function drawHexagon(tile: Tile, inset: number, colour: number): void {
  const width = tile.width - 2 * inset;
  const height = tile.height - 2 * inset;
  const point = width >> 2;
  for (let row = 0; row < point; row++)
    tile.rect((tile.width >> 1) - 2 * row - 2, inset + row, 4 * row + 4, height - 2 * row, colour);
  tile.rect(inset, inset + point, width, height - 2 * point, colour);
}

export const hasRoomForComb = (screen: Screen, top: number): boolean => screen.height - top > 100;

/** `codes` has, by place, what to show under each letter. With them there is no cursor. */
export function createHive(screen: Screen, top: number, codes?: string[]): Hive {
  const room = screen.height - top;
  const isComb = hasRoomForComb(screen, top);
  const isBeside = isComb && screen.width >= WIDE_PAGE;
  const width = isComb ? LARGEST_CELL : (screen.width / Limit.Letters) & ~1;
  const height = isComb ? Math.min(LARGEST_CELL, (room / 3) | 0) : Math.min(width + 4, room);
  const span = width * (isComb ? 3 : Limit.Letters);
  const left = isBeside ? 2 : (screen.width - span) >> 1;
  const right = isBeside ? left + span + 4 : screen.width;
  const xs = COMB_COLUMNS.map((column, place) => left + (isComb ? (column * width) >> 1 : place * width));
  const ys = COMB_COLUMNS.map((_, place) => top + (isComb ? combRowOf(place) * height : 0));
  const bottom = ys[Limit.Letters - 1] + height;
  const { small, heading, large } = screen.fonts;
  /** Of the strip that holds a code. */
  const codeHeight = codes ? small.capHeight + 2 : 0;
  const font = width < 30 || height - codeHeight < large.capHeight + 5 ? heading : large;
  // The looks are plain, selected, key, and selected key.
  const cells = screen.cacheTiles({
    width,
    height,
    looks: 4,
    drawGround(tile: Tile, look: number): void {
      const colour = look & 1 ? Colour.White : look ? Colour.Honey : Colour.Slate;
      // A letter with its code needs the corners too.
      if (codes) tile.rect(1, 0, width - 2, height - codeHeight - 1, colour, 3);
      else drawHexagon(tile, 1, colour);
      if (look === 3) drawHexagon(tile, 4, Colour.Honey);
    },
    drawFace(tile: Tile, face: string, look: number): void {
      const middle = (height - codeHeight - font.capHeight) >> 1;
      // The codes after Z have accents.
      const y = EDITION !== 'en' && face[0] > 'Z' ? Math.max(middle, font.above) : middle;
      tile.text(face[0], width >> 1, y, font, look ? Colour.Black : Colour.White, Align.Centre);
      if (!codes) return;
      tile.ground = Colour.Black;
      tile.text(face.slice(1), width >> 1, height - codeHeight, small, Colour.Honey, Align.Centre);
    },
  });
  const drawCell = (place: number, capital: string, selected: boolean): void =>
    cells.show(
      xs[place],
      ys[place],
      codes ? capital + codes[place] : capital,
      (place === KEY_PLACE ? 2 : 0) + +(selected && !codes),
    );

  return {
    isComb,
    findsX: isBeside ? right : 0,
    findsY: isBeside ? top : bottom,
    drawCell,
    compose: (place, capital) => cells.compose(capital, place === KEY_PLACE ? 2 : 0),
    draw(capitals: string, cursor: number): void {
      for (let place = 0; place < Limit.Letters; place++) drawCell(place, capitals[place], place === cursor);
    },
    drawGaps(): void {
      for (let place = 0; place < Limit.Letters; place++) {
        const y = ys[place];
        if (y !== ys[place - 1]) screen.fill(0, y, xs[place], height, Colour.Black);
        if (y !== ys[place + 1]) screen.fill(xs[place] + width, y, right - xs[place] - width, height, Colour.Black);
      }
      if (isBeside) screen.fill(0, bottom, right, screen.height - bottom, Colour.Black);
    },
  };
}
