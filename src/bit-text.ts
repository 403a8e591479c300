/** A set of small whole numbers as a short text for saves: five numbers a character, as its bits above the code of `0`. */
export type BitText = string;

export const BITS_A_CHARACTER = 5;
export const ALL_BITS = 31;
const ZERO = 48;

/** The bits of the character that holds this number. */
export const bitsAround = (set: BitText, number: number): number =>
  (set.charCodeAt(Math.floor(number / BITS_A_CHARACTER)) || ZERO) - ZERO;

/** No set has a number below zero. */
export const hasBit = (set: BitText, number: number): boolean =>
  !!((bitsAround(set, number) >> (number % BITS_A_CHARACTER)) & 1);

export function withBit(set: BitText, number: number): BitText {
  if (number < 0) return set;
  const at = (number / BITS_A_CHARACTER) | 0;
  const character = String.fromCharCode(ZERO + (bitsAround(set, number) | (1 << (number % BITS_A_CHARACTER))));
  return set.slice(0, at).padEnd(at, '0') + character + set.slice(at + 1);
}
