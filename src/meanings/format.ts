import { t } from '../text.ts';

/**
 * The meanings pack. Numbers have their lowest byte first, and strings of bits their highest bit.
 *
 * Its lexicon is every headword and every word of a meaning, sorted, in blocks of `BlockWords`. A word is known by its
 * place there. The pack holds:
 *
 * - numbers of four bytes: the `Field`s, the kinds' Huffman code, the tokens' Huffman code, and each kind in the order
 *   of its code. A Huffman code is, for each length, the first `Bits.Code` bits that need a longer code; and then, for
 *   each length, what to add to a code to get its place in the order;
 * - the pieces that words are spelt with, each padded with spaces, and the text of the phrases, then spaces;
 * - each token in the order of its code, in two bytes: a word, an `Escape` or a `Phrase`;
 * - for each pair of letters, the block that it would be in, in two bytes;
 * - the offset of each block, in three bytes;
 * - the blocks. One starts with the length of its spellings. A spelling is its pieces, each a byte from `KeepCodes` up,
 *   and then how many letters of the previous word go before them. The senses of each word follow, as bits;
 * - the licence notice.
 *
 * A sense is a kind. With `Kind.Text`, its length in bits and its tokens follow. With
 * `Kind.Link`, a word and the number of one of its senses follow: the text is there.
 */
export const enum Field {
  Magic,
  PiecesAt,
  TokensAt,
  PairsAt,
  BlocksAt,
  KindCode,
  TokenCode = KindCode + 32,
  Kinds = TokenCode + 32,
}

export const enum Layout {
  /** "HVM1". */
  Magic = 0x314d5648,
  BlockWords = 16,
  /** The most that a block's spellings take, and the most that a whole block does. */
  SpellingBytes = 96,
  BlockBytes = 400,
  KeepCodes = 12,
  PieceLetters = 4,
  PiecesBytes = (256 - KeepCodes) * PieceLetters,
}

export const enum Bits {
  Code = 16,
  Word = 15,
  Near = 5,
  Sense = 2,
  Length = 8,
  /** Above these in a kind lie the bits of `stemsOf`: the forms that have the sense. */
  Kind = 7,
}

/** A word too rare for a code of its own follows one of these. They take the first places of the lexicon. */
export const enum Escape {
  /** Its place in full. */
  Far,
  /** Its distance from the word whose text this is, plus `NEAR_MIDDLE`. Many a meaning names a relative. */
  Near,
}

/** The commonest words and runs of words are plain text, which is quick to read. */
export const enum Phrase {
  Flag = 0x8000,
  /** The low bits are its length, and those above them its offset. */
  LengthBits = 4,
  Longest = 15,
  TextBytes = 2048,
}

export const enum Kind {
  /** The index in `partsOfSpeech`. */
  Part = 7,
  Text = 8,
  Link = 16,
  /** The word is an irregular form of the linked one, and not a synonym. */
  Form = 32,
  /** The word has another sense. */
  More = 64,
}

export const NEAR_MIDDLE = 20;

export const partsOfSpeech = (): string[] =>
  t.untranslated`noun verb adjective adverb pronoun preposition conjunction exclamation`.split(' ');

/** A comma or a hyphen is a token of its own, and so is an ending such as "+s". */
export const joinTokens = (tokens: string[]): string =>
  tokens.join(' ').split(' +').join('').split(' ,').join(',').split(' - ').join('-');
