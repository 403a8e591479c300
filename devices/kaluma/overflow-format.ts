/**
 * What own games have no room for in the program area is the overflow: one file in littlefs. It starts with a hash of
 * the rest, which the program that it was built with knows, so no program reads another build's.
 */
export const OVERFLOW_FILE = 'own-games.bin';

export const enum Overflow {
  /** The offsets of chunks and assets count on from here into that file. */
  At = 1 << 20,
  HashBytes = 12,
  /** Half of the file area, which also fits in a UF2's inbox. */
  MaxBytes = 256 * 1024,
}
