import { Alien, Cannon, Field, NONE } from './field.ts';

export interface Fleet {
  /** 1 for each alien on the field. */
  present: Uint8Array;
  xs: Uint8Array;
  ys: Uint8Array;
  /** Where the first column will be when this sweep is done. */
  left: number;
  /** No alien reaches below this. */
  bottom: number;
  /** The first alien that has not moved in this sweep. */
  next: number;
  way: number;
  isDropping: boolean;
  isAtEdge: boolean;
  count: number;
}

const START_LEFT = 9;

export function createFleet(): Fleet {
  return {
    count: 0,
    isAtEdge: false,
    isDropping: false,
    way: 1,
    next: 0,
    bottom: 0,
    left: 0,
    ys: new Uint8Array(Alien.Count),
    xs: new Uint8Array(Alien.Count),
    present: new Uint8Array(Alien.Count),
  };
}

/** Adds the next alien of a new wave, whose lowest row ends at `bottom`. Returns its number. */
export function arrive(fleet: Fleet, bottom: number): number {
  const alien = fleet.count++;
  fleet.present[alien] = 1;
  fleet.xs[alien] = START_LEFT + (alien & 7) * 8;
  fleet.ys[alien] = bottom - Alien.Height - (alien >> 3) * Alien.RowPitch;
  fleet.left = START_LEFT;
  fleet.bottom = bottom;
  fleet.next = Alien.Count;
  fleet.isAtEdge = false;
  return alien;
}

/**
 * Moves one alien and returns its number, or rests between sweeps. So a tick costs the same whatever the fleet's size,
 * and the fleet speeds up as it thins out.
 */
export function march(fleet: Fleet): number {
  const alien = fleet.present.indexOf(1, fleet.next);
  fleet.next = alien + 1;
  if (alien === NONE) {
    fleet.isDropping = fleet.isAtEdge;
    if (fleet.isAtEdge) fleet.way = -fleet.way;
    else fleet.left += fleet.way;
    fleet.isAtEdge = false;
  } else if (fleet.isDropping) {
    const bottom = Math.min(fleet.ys[alien] + Alien.Drop + Alien.Height, Cannon.Top);
    fleet.ys[alien] = bottom - Alien.Height;
    if (bottom > fleet.bottom) fleet.bottom = bottom;
  } else {
    const x = fleet.xs[alien] + fleet.way;
    fleet.xs[alien] = x;
    if (x === 1 || x === Field.Width - Alien.Width - 1) fleet.isAtEdge = true;
  }
  return alien;
}

/** The lowest alien that a missile touches, from `top` down to `bottom`. */
export function alienAt(fleet: Fleet, x: number, top: number, bottom: number): number {
  const column = (x - fleet.left + 1) >> 3;
  if (column < 0 || column >= Alien.Columns) return NONE;
  const { present, xs, ys } = fleet;
  for (let alien = column; alien < Alien.Count; alien += Alien.Columns) {
    if (!present[alien]) continue;
    const y = ys[alien];
    if (y + Alien.Height <= top) break;
    if (y < bottom && x >= xs[alien] && x < xs[alien] + Alien.Width) return alien;
  }
  return NONE;
}

export function lowestIn({ present }: Fleet, column: number): number {
  let alien = column;
  while (alien < Alien.Count && !present[alien]) alien += Alien.Columns;
  return alien < Alien.Count ? alien : NONE;
}
