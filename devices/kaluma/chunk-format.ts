/**
 * The flashed file has the boot program and NULs up to `TEXTS_AT`, the texts, the chunks of code, the assets, their
 * directory, and a stamp.
 *
 * The chunks start with a table that has each one's offset in three seven-bit bytes, and its `Lifetime`. A chunk is a
 * run of pieces, each after its length; a length of zero ends it. Just before a chunk lie the numbers of those that it
 * imports from. They are read backwards, up to the zeros that end the chunk before.
 */
export const TEXTS_AT = 5376;

export const enum ChunkTable {
  EntryBytes = 4,
  LengthBytes = 3,
  NumberBytes = 2,
}

/** How long the loader keeps a chunk. Code that an object still uses stays in the heap regardless. */
export const enum Lifetime {
  Resident,
  /** Until the game is left. It has variables, or the game itself uses it. */
  Game,
  /** Until the heap runs short. */
  Recent,
  /** Not at all. It starts something up. */
  Call,
}

/**
 * A piece is the body of a function of these: one that loads a chunk and returns its exports, one that makes a lazy
 * function from a chunk's number and an export's, and the array for this chunk's own exports.
 */
export const PIECE_PARAMETERS = 'E,PI,IN';

export const PROGRAM_SECTOR = 4;
export const PROGRAM_SECTORS = 128;
