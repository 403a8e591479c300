/**
 * The packed dictionary, in seven-bit bytes. A word has one byte a letter, from a to DEL (`letters.ts`), and is filed as
 * a core and one of the language's common endings (`endingOf`), so that bak stands once for bake, baked and baking.
 * The parts, in their order:
 *
 * **The `WordsHeader`**, as JSON.
 *
 * **Masks**, of four bytes, the lowest first. Each is a set of endings: for each letter of the alphabet, those that have
 * it; then for each mark, those that it makes required and those that it makes bonus words.
 *
 * **Required words** are listed by puzzle, so their cores are filed by their set of letters. A set's low bits, which
 * are the commonest letters, choose a line, and the others choose the group that it lies in.
 * - For each bucket of a hash table, and for the end: the number of its first entry, in two bytes.
 * - For each group, and for the end, an entry: the top 14 of the group's bits (with the bucket they settle the rest), and
 *   its offset in three bytes.
 * - The groups, each a run of lines from the lowest set up. A line has the set's low bits, its own size, and cores. A
 *   long list takes several lines.
 * - A core has two letters a byte, each as its rank in the set, and then marks, which say what endings it takes. Two
 *   spellings of one word follow each other whole, under the letters of both, each with `Code.Spelling` for its mark.
 *
 * **Bonus words** that no mark gives are only ever looked up, so they are sorted and front-coded, which takes half the
 * room. They make a run of symbols: how many letters a core shares with the one before, its other letters, its endings.
 * - Tokens, which each stand for a few symbols, and name the one of four tables that the next token is from. A token's
 *   number is its byte above its table. First, for each: the fewest shared letters that it has a symbol for, above that
 *   next table; or zero if it is empty. Then, for each, its symbols, filled with `Symbols.None`.
 * - Blocks, each with its first core as text, a zero, and tokens.
 *
 * **Decks** of the letter sets that are dealt, the classic ones first. An entry has the set's number among all sets of
 * seven letters in three bytes, then two bits for each letter in alphabetical order, which give one more than the
 * `Length` of the puzzle with that key, or zero if it is not dealt.
 *
 * **Dailies**: for each day, a set's number and the place of its key.
 */
export interface WordsHeader {
  /** Changes when the required words do. */
  stamp: number;
  /** The commonest letter first. A letter's place is its bit in a set. */
  alphabet: string;
  /** The first is empty. An ending's place is its bit in a mask, so every eighth is unused. */
  endings: string[];
  largestGroup: number;
  tokensAt: number;
  blockCount: number;
  decksAt: number;
  classicSets: number;
  otherSets: number;
  dailyCount: number;
}

export const enum Layout {
  HeaderBytes = 416,
  MostLetters = 30,
  MarksAt = HeaderBytes + 4 * MostLetters,
  MarkBytes = 8,
  /** Twice a mark's code, less this, is the place of its first mask. The first mark is `Code.Spelling`. */
  MarkBias = 2 * 56 - MostLetters,
  MaskBytes = 4 * (2 * 128 - MarkBias),
  TableAt = HeaderBytes + MaskBytes,
}

export const enum Ending {
  /** With the empty one. Their masks stay within the 28 bits that the board handles without floating point. */
  Most = 24,
  Longest = 4,
  ShortestCore = 3,
}

/** Of required words. */
export const enum Table {
  LineBits = 7,
  /** A prime above 2 to the power of `TagShift`. */
  BucketCount = 521,
  TagShift = 9,
  BucketsBytes = 2 * (BucketCount + 1),
  EntryBytes = 5,
  /** The entries of the fullest bucket, and the one after them, fit in this. */
  BucketBytes = 32 * EntryBytes,
}

export const enum Bonus {
  TableBits = 2,
  TableMask = (1 << TableBits) - 1,
  TokenCount = 128 << TableBits,
  TokenSymbols = 4,
  AllTokenBytes = TokenCount * (1 + TokenSymbols),
  BlockBytes = 128,
}

export const enum Deck {
  /** How many sets of seven there are among `Layout.MostLetters`. */
  SetCount = 2_035_800,
  EntryBytes = 5,
  DailyBytes = 4,
}

/** In a line. */
export const enum Code {
  /** Fills the second half of an odd core's last byte. */
  NoLetter = 7,
  /** Codes from here on are marks. */
  Spelling = 56,
  /** Is put after a group that has been read. */
  GroupEnd = 128,
}

/** In a token. The symbols below these are numbers of shared letters. */
export const enum Symbols {
  None = 31,
  FirstEnding = 32,
  FirstLetter = 97,
}

export const enum Length {
  Short,
  Regular,
  Long,
  Count,
}

/** The place of the longest ending that a word has, of those that leave it a core. */
export function endingOf(word: string, endings: string[]): number {
  for (let at = Math.max(Ending.ShortestCore, word.length - Ending.Longest); at < word.length; at++) {
    const ending = endings.indexOf(word.slice(at));
    if (ending > 0) return ending;
  }
  return 0;
}
