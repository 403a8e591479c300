import { Event, Field, Shield } from './field.ts';

/** For each place across the field, the stretch of shield that is left, counted down from `Shield.Top`. */
export interface Shields {
  tops: Int8Array;
  bottoms: Int8Array;
}

const ARCH_TOPS = [3, 1, 0, 0, 0, 0, 1, 3];
const ARCH_BOTTOMS = [10, 10, 8, 7, 7, 8, 10, 10];
const BITE = 4;

export const createShields = (): Shields => ({ tops: new Int8Array(Field.Width), bottoms: new Int8Array(Field.Width) });

export function rebuild({ tops, bottoms }: Shields, shield: number): Event {
  tops.set(ARCH_TOPS, Shield.Left + shield * Shield.Pitch);
  bottoms.set(ARCH_BOTTOMS, Shield.Left + shield * Shield.Pitch);
  return Event.Shield << shield;
}

/** Lets a missile that reaches from `top` to `bottom` bite into a shield. Returns that shield's event, or 0. */
export function wear({ tops, bottoms }: Shields, x: number, top: number, bottom: number, isBomb: boolean): number {
  if (tops[x] >= bottoms[x] || Shield.Top + tops[x] >= bottom || Shield.Top + bottoms[x] <= top) return 0;
  for (let at = x - 1; at <= x + 1; at++) {
    const bite = at === x ? BITE : BITE >> 1;
    if (isBomb) tops[at] += bite;
    else bottoms[at] -= bite;
  }
  return Event.Shield << (x / Shield.Pitch);
}
