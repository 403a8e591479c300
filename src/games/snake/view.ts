import { drawBorder } from '../../arcade/border.ts';
import { Colour } from '../../draw/colours.ts';
import type { Screen } from '../../draw/screen.ts';
import type { Tile } from '../../draw/tile.ts';
import type { Layout } from './layout.ts';
import { Cell, Event, Heading, ROW_BITS, type Snake, STEPS, STRIDE } from './rules.ts';

const GROUND = 0x08c2;
const WALL = 0x7ac6;

export interface View {
  draw(snake: Snake): void;
  update(snake: Snake, event: Event): void;
}

/** A segment is a pixel smaller than its cell, and the gap is filled only towards the next, so coils stay distinct. */
export function createView(screen: Screen, { pitch, columns, rows, x, y }: Layout): View {
  const { fill } = screen;
  const size = pitch - 1;
  const left = x - pitch;
  const top = y - pitch;
  const eye = size < 10 ? 2 : 3;

  /** The head and the segment behind it, so that a step takes one window for both. */
  function drawHeadAndNeck(heading: Heading): Tile {
    const isLevel = heading & 1;
    const tile = screen.sprite(isLevel ? pitch + size : size, isLevel ? size : pitch + size).clear(Colour.Green);
    const isReversed = STEPS[heading] < 0;
    function part(along: number, aside: number, length: number, breadth: number, colour: number, round?: number): void {
      const from = isReversed ? pitch + size - along - length : along;
      if (isLevel) tile.rect(from, aside, length, breadth, colour, round);
      else tile.rect(aside, from, breadth, length, colour, round);
    }
    part(pitch + eye, 0, size - eye, size, GROUND);
    part(pitch, 0, size, size, Colour.Blue, eye);
    for (let aside = 1; aside < size - eye; aside += size - eye - 2) {
      part(pitch + size - 2 * eye - 1, aside, eye + 1, eye, Colour.White);
      part(pitch + size - eye - 1, aside < 2 ? 2 : aside, eye - 1, eye - 1, Colour.Black);
    }
    return tile;
  }

  const heads = STEPS.map((_, heading) => drawHeadAndNeck(heading));
  const apple = screen
    .sprite(size, size)
    .clear(GROUND)
    .rect(0, 1, size, size - 1, Colour.Red, eye)
    .rect(size >> 1, 0, eye, eye - 1, Colour.Green)
    .rect(eye - 1, eye, eye - 1, eye - 1, Colour.White);
  let shownTail = 0;

  function show(tile: Tile, cell: number): void {
    tile.show(left + (cell & (STRIDE - 1)) * pitch, top + (cell >> ROW_BITS) * pitch);
  }

  /** Fills a straight stretch from one cell to another, both included. */
  function fillStretch(one: number, other: number, colour: number): void {
    const first = one < other ? one : other;
    const apart = one + other - 2 * first;
    const width = size + (apart & (STRIDE - 1)) * pitch;
    const height = size + (apart >> ROW_BITS) * pitch;
    fill(left + (first & (STRIDE - 1)) * pitch, top + (first >> ROW_BITS) * pitch, width, height, colour);
  }

  function drawHead({ head, heading, over, won }: Snake): void {
    show(heads[heading], heading === Heading.Right ? head - 1 : heading === Heading.Down ? head - STRIDE : head);
    if (over && !won) fillStretch(head, head, Colour.White);
  }

  return {
    draw(snake: Snake): void {
      const { cells, head } = snake;
      drawBorder(screen, { x: x - 1, y: y - 1, width: columns * pitch + 1, height: rows * pitch + 1 }, WALL, GROUND);
      shownTail = snake.tail;
      for (let from = shownTail, to = from; to !== head; from = to) {
        const content = cells[from];
        const stride = STEPS[content - Cell.Body];
        while (to !== head && cells[to] === content) to += stride;
        fillStretch(from, to, Colour.Green);
      }
      drawHead(snake);
      if (snake.apple) show(apple, snake.apple);
    },
    update(snake: Snake, event: Event): void {
      if (event === Event.Moved) {
        const old = shownTail;
        shownTail = snake.tail;
        const moved = shownTail - old;
        const isLevel = moved & 1;
        fill(
          left + (old & (STRIDE - 1)) * pitch - (moved === -1 ? 1 : 0),
          top + (old >> ROW_BITS) * pitch - (moved === -STRIDE ? 1 : 0),
          size + isLevel,
          pitch - isLevel,
          GROUND,
        );
      } else if (snake.apple) show(apple, snake.apple);
      drawHead(snake);
    },
  };
}
