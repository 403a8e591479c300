import { Colour } from '../../draw/colours.ts';
import type { Screen } from '../../draw/screen.ts';
import { Align } from '../../draw/tile.ts';
import type { Box } from './layout.ts';
import { drawSign, type Look, SIGN_SIZE } from './look.ts';
import { Mark } from './rules.ts';
import type { WordList } from './word-list.ts';

export interface Keyboard {
  /** Every letter, row after row. */
  keys: string;
  drawKey(letter: string, mark: Mark | undefined, selected: boolean): void;
  /** Draws a key off screen, so that a `drawKey` of the same has only to send it. */
  prepare(letter: string, mark: Mark | undefined, selected: boolean): void;
  /** Draws it whole, with no key selected. */
  draw(known: Record<string, Mark>): void;
  /** Where the joystick leads from a key. */
  neighbour(letter: string, across: number, down: number): string;
}

/** The alphabet in order for buttons, which can only go back and forth; the language's own layout for a joystick. */
function rowsOf({ alphabet, keyboard }: WordList, hasJoystick: boolean, { width, height }: Box): string[] {
  if (hasJoystick) return keyboard;
  const length = Math.ceil(alphabet.length / (height < 80 ? 3 : height > width ? 5 : 4));
  const rows = [];
  for (let at = 0; at < alphabet.length; at += length) rows.push(alphabet.substr(at, length));
  return rows;
}

export function createKeyboard(screen: Screen, box: Box, words: WordList, hasJoystick: boolean, look: Look): Keyboard {
  const rows = rowsOf(words, hasJoystick, box);
  const longest = Math.max(...rows.map((row) => row.length));
  const width = ((box.width - 2) / longest) | 0;
  const height = Math.min(34, (box.height / rows.length) | 0);
  const left = box.x + box.width - longest * width - ((box.width - longest * width) >> 2);
  const font = look.signs && height < 26 ? screen.fonts.body : screen.fonts.heading;
  const letterY = ((height - font.capHeight - (look.signs ? SIGN_SIZE + 1 : 0)) >> 1) + 1;
  const tile = screen.sprite(width, height);
  const plain = look.grounds.map((colour) =>
    screen.keep(tile.clear(Colour.Black).rect(1, 1, width - 1, height - 1, colour)),
  );
  const xs: Record<string, number> = {};
  const ys: Record<string, number> = {};
  const rowLeft = (row: string): number => left + (hasJoystick ? ((longest - row.length) * width) >> 1 : 0);
  rows.forEach((row, index) => {
    for (let column = 0, x = rowLeft(row); column < row.length; column++, x += width) {
      xs[row[column]] = x;
      ys[row[column]] = box.y + index * height;
    }
  });

  let heldLetter = '';
  let heldLook = 0;

  function prepare(letter: string, mark: Mark | undefined, selected: boolean): void {
    mark = mark || Mark.Unknown;
    const wanted = selected ? -1 - mark : mark;
    if (letter === heldLetter && wanted === heldLook) return;
    heldLetter = letter;
    heldLook = wanted;
    const ink = selected && mark < Mark.Misplaced ? (mark ? Colour.Steel : Colour.Black) : look.inks[mark];
    if (!selected) tile.copy(plain[mark]);
    else if (mark < Mark.Misplaced) tile.clear(Colour.White);
    else tile.clear(Colour.White).rect(3, 3, width - 6, height - 6, look.grounds[mark]);
    tile.text(letter, (width + 1) >> 1, letterY, font, ink, Align.Centre);
    if (look.signs) drawSign(tile, mark, (width - SIGN_SIZE + 1) >> 1, letterY + font.capHeight + 1, ink);
  }

  function drawKey(letter: string, mark: Mark | undefined, selected: boolean): void {
    prepare(letter, mark, selected);
    tile.show(xs[letter], ys[letter]);
  }

  return {
    keys: rows.join(''),
    drawKey,
    prepare,
    draw(known: Record<string, Mark>): void {
      // Downwards, a key follows the one above it with no command to the panel.
      for (let column = 0; column < longest; column++) {
        for (let row = 0; row < rows.length; row++) {
          const letter = rows[row][column];
          if (letter) drawKey(letter, known[letter], false);
        }
      }
      for (const row of rows) {
        const [x, y] = [rowLeft(row), ys[row[0]]];
        const right = x + row.length * width;
        screen.fill(box.x, y, x - box.x, height, Colour.Black);
        screen.fill(right, y, box.x + box.width - right, height, Colour.Black);
      }
      screen.fill(box.x, box.y + rows.length * height, box.width, box.height - rows.length * height, Colour.Black);
    },
    neighbour(letter: string, across: number, down: number): string {
      const row = rows[((ys[letter] - box.y) / height + down + rows.length) % rows.length];
      const column = ((xs[letter] - rowLeft(row)) / width) | 0;
      return row[across ? (column + across + row.length) % row.length : Math.max(0, Math.min(row.length - 1, column))];
    },
  };
}
