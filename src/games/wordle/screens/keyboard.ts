import { Colour } from '../../../draw/colours.ts';
import type { Host } from '../../../shell/game.ts';
import { Mark } from '../rules/rules.ts';
import type { WordList } from '../rules/word-list.ts';
import { type Box, centredIn, clearAround } from './layout.ts';
import type { DrawLetter, Look } from './look.ts';

/** The look after the marks. Its face is a letter and then its mark. */
const SELECTED = 4;
const NARROWEST_KEY = 12;
const LOWEST_KEY = 19;

export interface Keyboard {
  /** Every letter, row after row. */
  keys: string;
  rows: string[];
  /** The left edge of each of `keys`. */
  xs: number[];
  drawKey(letter: string, mark: Mark | undefined, selected?: boolean): void;
  /** Draws a key off screen, so that a `drawKey` of the same has only to send it. */
  compose(letter: string, mark: Mark | undefined): void;
  /** Draws it whole, with no key selected. */
  draw(known: Record<string, Mark>): void;
}

const longestOf = (rows: string[]): number => Math.max(...rows.map((row) => row.length));

/** The alphabet in order, on keys that are as near to square as the box allows. */
function inOrder(alphabet: string, { width, height }: Box): string[] {
  const count = Math.min(Math.round(Math.sqrt((alphabet.length * height) / width)), (height / LOWEST_KEY) | 0);
  const length = Math.ceil(alphabet.length / count);
  const rows = [];
  for (let at = 0; at < alphabet.length; at += length) rows.push(alphabet.substr(at, length));
  return rows;
}

/** Buttons can only go back and forth, so only a joystick gets the language's own layout, where it fits. */
export function createKeyboard(host: Host, panel: Box, words: WordList, look: Look): Keyboard {
  const { screen } = host;
  const isOwnLayout = host.hasJoystick && longestOf(words.keyboard) * NARROWEST_KEY < panel.width;
  const rows = isOwnLayout ? words.keyboard : inOrder(words.alphabet, panel);
  const longest = longestOf(rows);
  // Any larger, and their pictures would not all fit outside the heap.
  const width = Math.min(22, ((panel.width - 2) / longest) | 0);
  const height = Math.min(27, (panel.height / rows.length) | 0);
  const box = centredIn(panel, width * longest, height * rows.length);
  const font = screen.fonts.heading;
  const { contrast } = host.settings;
  // A key may be too narrow for a sign, so high contrast tells right from misplaced by shape too.
  const radiusOf = (mark: Mark): number => (contrast && mark === Mark.Misplaced ? 4 : 0);
  const lettering = (untried: number, absent: number): DrawLetter =>
    look.lettering(font, width, height + 1, [untried, absent, Colour.Black, Colour.Black]);
  const drawLetter = lettering(Colour.White, contrast ? Colour.White : Colour.Grey);
  const drawSelected = lettering(Colour.Black, contrast ? Colour.Black : Colour.Steel);
  const tiles = screen.cacheTiles({
    width,
    height,
    looks: SELECTED + 1,
    drawGround(tile, mark): void {
      if (mark === SELECTED) tile.clear(Colour.White);
      else tile.rect(1, 1, width - 1, height - 1, look.grounds[mark], radiusOf(mark));
    },
    drawFace(tile, face, style): void {
      if (style < SELECTED) {
        drawLetter(tile, face, style);
        return;
      }
      const mark = +face[1];
      if (mark > Mark.Absent) tile.rect(3, 3, width - 5, height - 5, look.grounds[mark], radiusOf(mark));
      drawSelected(tile, face[0], mark);
    },
  });
  const keys = rows.join('');
  const xs: number[] = [];
  const ys: number[] = [];
  const indentOf = (row: string): number => (isOwnLayout ? ((longest - row.length) * width) >> 1 : 0);
  rows.forEach((row, index) => {
    const y = box.y + index * height;
    for (let count = row.length, x = box.x + indentOf(row); count--; x += width) ys[xs.push(x) - 1] = y;
  });

  return {
    keys,
    rows,
    xs,
    compose: (letter, mark) => tiles.compose(letter, mark || 0),
    drawKey(letter: string, mark: Mark | undefined, selected?: boolean): void {
      const at = keys.indexOf(letter);
      if (at < 0) return;
      if (selected) tiles.show(xs[at], ys[at], letter + (mark || 0), SELECTED);
      else tiles.show(xs[at], ys[at], letter, mark || 0);
    },
    draw(known: Record<string, Mark>): void {
      // Downwards, a key follows the one above it with no command to the panel.
      for (let column = 0; column < longest; column++) {
        for (let row = 0, at = column; row < rows.length; at += rows[row++].length) {
          if (column < rows[row].length) tiles.show(xs[at], ys[at], keys[at], known[keys[at]] || 0);
        }
      }
      rows.forEach((row, index) => {
        if (row.length === longest) return;
        const indent = indentOf(row);
        const used = indent + row.length * width;
        screen.fill(box.x, box.y + index * height, indent, height, Colour.Black);
        screen.fill(box.x + used, box.y + index * height, box.width - used, height, Colour.Black);
      });
      clearAround(screen, panel, box);
    },
  };
}
