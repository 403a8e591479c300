/** Cells across and down. They are numbered row by row, and a set of them is a number with a bit for each. */
export const SIDE = 5;
export const CELLS = SIDE * SIDE;

export interface State {
  /** The puzzle's line in `puzzles.txt`, from 0. */
  puzzle: number;
  lights: number;
  moves: number;
}

export const has = (cells: number, cell: number): boolean => ((cells >> cell) & 1) === 1;

/** Reads a line of `puzzles.txt`: the rows, with a # for a light that is on and a dot for one that is off. */
export function lightsOf(line: string): number {
  const marks = line.split(' ').join('');
  let lights = 0;
  for (let cell = 0; cell < CELLS; cell++) if (marks[cell] === '#') lights |= 1 << cell;
  return lights;
}

/** What pressing a cell switches: itself and its neighbours. */
export function crossAt(cell: number): number {
  let cells = 1 << cell;
  if (cell >= SIDE) cells |= 1 << (cell - SIDE);
  if (cell < CELLS - SIDE) cells |= 1 << (cell + SIDE);
  if (cell % SIDE > 0) cells |= 1 << (cell - 1);
  if (cell % SIDE < SIDE - 1) cells |= 1 << (cell + 1);
  return cells;
}

export function press(state: State, cell: number): void {
  state.lights ^= crossAt(cell);
  state.moves++;
}

/** The fewest cells to press, if the lights can be put out. What is pressed in the top row decides all the rest. */
export function solve(lights: number): number[] | undefined {
  const crosses = Array.from({ length: CELLS }, (_, cell) => crossAt(cell));
  let best: number[] | undefined;
  for (let top = 0; top < 1 << SIDE; top++) {
    const pressed: number[] = [];
    let left = lights;
    for (let cell = 0; cell < CELLS; cell++) {
      if (!(cell < SIDE ? has(top, cell) : has(left, cell - SIDE))) continue;
      left ^= crosses[cell];
      pressed.push(cell);
    }
    if (!left && (!best || pressed.length < best.length)) best = pressed;
  }
  return best;
}
