/** The field is the same on every screen, in units that are 3 or 4 pixels across and 1 or 2 down. */
export const enum Field {
  Width = 80,
  Floor = 108,
}

/** An alien's number is `row * 8 + column`, and row 0 is the lowest. */
export const enum Alien {
  Count = 32,
  Columns = 8,
  Width = 6,
  Height = 12,
  RowPitch = 14,
  Drop = 5,
}

export const enum Shield {
  Count = 4,
  Left = 6,
  Pitch = 20,
  Width = 8,
  Top = 86,
  Height = 10,
}

/** Its place is counted in half units. */
export const enum Cannon {
  Width = 5,
  Top = 102,
}

/** Its place is counted in quarter units. */
export const enum Saucer {
  Width = 8,
  Height = 9,
}

/** A missile is one unit wide. Its length takes in the trail behind it, which is never shorter than a tick's flight. */
export const enum Flight {
  Length = 8,
  Trail = 3,
}

/** For an alien, or a place across the field. */
export const NONE = -1;

/** What happened in a tick, a bit each. */
export const enum Event {
  Fired = 1,
  Beat = 2,
  Killed = 4,
  Bonus = 8,
  Wrecked = 16,
  /** The wave's title came or went, or a burst or a wreck was cleared away. */
  Tidied = 32,
  /** Shifted left by the number of the shield that changed. */
  Shield = 64,
  AllShields = 15 * 64,
}
