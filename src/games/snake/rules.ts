import type { Random } from '../../random.ts';

/** A cell's number is `row << 5 | column`. Both count from 1, as a ring of wall cells surrounds the board. */
export const ROW_BITS = 5;
export const STRIDE = 32;

export const enum Heading {
  Up,
  Right,
  Down,
  Left,
}

/** How a cell's number changes with each heading. */
export const STEPS = [-STRIDE, 1, STRIDE, -1];

/** A cell of the snake holds `Body` plus the heading that leads on towards the head. */
export const enum Cell {
  Wall,
  Free,
  Body,
}

export const enum Event {
  None,
  Moved,
  Ate,
  Crashed,
}

export interface Snake {
  cells: Uint8Array;
  columns: number;
  rows: number;
  head: number;
  tail: number;
  heading: Heading;
  /** Turns not yet taken, the oldest first. */
  turns: Heading[];
  /** 0 once the board is full. */
  apple: number;
  length: number;
  /** Ticks until the next step; below 0 while a crash hangs in the balance. */
  wait: number;
  score: number;
  over: boolean;
  won: boolean;
}

const START_LENGTH = 3;
const POINTS = 10;
const MAX_TURNS = 3;
const RANDOM_TRIES = 3;
/** A fatal step is put off this long: time for a late turn, or for the second button of a pause. */
const MERCY_TICKS = 9;

const ticksPerStep = (length: number): number => (length < 12 ? 9 : length < 24 ? 8 : length < 48 ? 7 : 6);

function placeApple(snake: Snake, random: Random): void {
  const { cells } = snake;
  let cell = 0;
  for (let tries = RANDOM_TRIES; tries && cells[cell] !== Cell.Free; tries--) {
    cell = ((1 + random.below(snake.rows)) << ROW_BITS) + 1 + random.below(snake.columns);
  }
  // On a crowded board the next free cell will do, so that the search takes a bounded time.
  cell = cells.indexOf(Cell.Free, cell);
  snake.apple = cell < 0 ? cells.indexOf(Cell.Free) : cell;
}

/** At most 30 columns. */
export function createSnake(columns: number, rows: number, random: Random): Snake {
  const cells = new Uint8Array((rows + 2) << ROW_BITS);
  const freeRow = new Uint8Array(columns).fill(Cell.Free);
  for (let row = 1; row <= rows; row++) cells.set(freeRow, (row << ROW_BITS) + 1);
  const tail = (((rows >> 1) | 1) << ROW_BITS) + 2;
  const head = tail + START_LENGTH - 1;
  for (let cell = tail; cell <= head; cell++) cells[cell] = Cell.Body + Heading.Right;
  const snake: Snake = {
    columns,
    rows,
    won: false,
    over: false,
    score: 0,
    length: START_LENGTH,
    apple: 0,
    turns: [],
    heading: Heading.Right,
    tail,
    head,
    cells,
    wait: 1,
  };
  placeApple(snake, random);
  return snake;
}

/** Queues a turn. Going straight on or straight back is no turn. */
export function turn({ turns, heading }: Snake, towards: Heading): void {
  const last = turns.length ? turns[turns.length - 1] : heading;
  if ((towards ^ last) & 1 && turns.length < MAX_TURNS) turns.push(towards);
}

/** One tick. */
export function step(snake: Snake, random: Random): Event {
  if (--snake.wait > 0) return Event.None;
  const { cells, turns, head, tail } = snake;
  const isTurning = turns.length > 0;
  const heading = isTurning ? turns[0] : snake.heading;
  const next = head + STEPS[heading];
  if (cells[next] !== Cell.Free && next !== tail) {
    if (snake.wait > -MERCY_TICKS) return Event.None;
    snake.over = true;
    return Event.Crashed;
  }
  if (isTurning) snake.heading = turns.shift() as Heading;
  const eats = next === snake.apple;
  if (!eats) {
    snake.tail = tail + STEPS[cells[tail] - Cell.Body];
    cells[tail] = Cell.Free;
  }
  cells[head] = cells[next] = Cell.Body + heading;
  snake.head = next;
  snake.wait = ticksPerStep(snake.length);
  if (!eats) return Event.Moved;
  snake.score += POINTS;
  if (++snake.length < snake.columns * snake.rows) {
    placeApple(snake, random);
  } else {
    snake.apple = 0;
    snake.over = snake.won = true;
  }
  return Event.Ate;
}
