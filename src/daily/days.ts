import { ALL_BITS, BITS_A_CHARACTER, type BitText, bitsAround, hasBit, withBit } from '../bit-text.ts';
import { expect, expectShape } from '../saves/shape.ts';
import type { SaveKind, SaveStore } from '../saves/store.ts';
import { Day, parseDate } from './dates.ts';

/** The days on which a daily puzzle has been played. Days count from 1 January 2026. */
export interface Days {
  played: BitText;
  /** The one that was begun last, or -1. */
  last: number;
}

export const DAYS_KEY = 'today';

export const DAYS_SAVE: SaveKind<Days> = {
  version: 1,
  fresh: () => ({ played: '', last: -1 }),
  read(raw: unknown): Days {
    const days = expectShape(raw, DAYS_SAVE.fresh());
    expect(days.last === (days.last | 0) && days.last <= Day.Last);
    return days;
  },
};

export const loadDays = (saves: SaveStore): Days => saves.load(DAYS_KEY, DAYS_SAVE);

/** The days in a row that end with this one or, while it is still to be played, with the one before. */
export function runOf({ played }: Days, day: number): number {
  const end = hasBit(played, day) ? day : day - 1;
  let run = 0;
  // A run of years goes a character at a time.
  while (hasBit(played, end - run))
    run += bitsAround(played, end - run) === ALL_BITS ? 1 + ((end - run) % BITS_A_CHARACTER) : 1;
  return run;
}

/** For a daily puzzle's first word. */
export function markPlayed(saves: SaveStore, day: number): void {
  const { played } = loadDays(saves);
  if (!hasBit(played, day)) saves.store(DAYS_KEY, DAYS_SAVE, { played: withBit(played, day), last: day });
}

/** The best guess at today: the first day not played after the one begun last, or else the day of installing. */
export function likelyDay({ played, last }: Days, firstDate: string): number {
  if (last < 0) return firstDate ? parseDate(firstDate) : Day.Launch;
  let day = last;
  while (hasBit(played, day) && day < Day.Last) day++;
  return day;
}
