/**
 * The packed dictionary, in seven-bit bytes:
 *
 * - a header (see `Header`);
 * - the letter sets that generated puzzles come from: four bytes of set, then a bit for each letter that may be key;
 * - for each bucket, and for the end, its offset in three bytes and a byte with the `sieveBit` of each set that has
 *   required words there. A set's bucket is the set modulo the bucket count;
 * - the buckets, each a run of lines. A line has the set's top 14 bits in two bytes (with the bucket they settle the
 *   set), a length byte, its required words, and after `Code.Bonus` its bonus words. A long list takes several lines.
 *
 * A word has two letters a byte, each as its rank within the set. Its last byte has `Code.Last` set.
 */
export const enum Header {
  Buckets = 0,
  LargestBucket = 3,
  PuzzleSets = 6,
  /** Changes when the lists do. */
  Stamp = 9,
  Bytes = 12,
}

export const enum Layout {
  PuzzleSetBytes = 5,
  BucketEntryBytes = 4,
  LineHeaderBytes = 3,
  /** The bucket count must be above 2 to this power. */
  TagShift = 12,
}

export const enum Code {
  /** Fills the second half of an odd word's last byte. */
  NoLetter = 7,
  Bonus = 63,
  Last = 64,
}

/** Half of a puzzle's sets have no words, and this spares most of them the reading of a bucket. */
export const sieveBit = (set: number): number => 1 << (set % 7);
