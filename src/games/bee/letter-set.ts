/** A set of letters is a number with bit 0 for a, up to bit 25 for z. */
export const bitOf = (word: string, index: number): number => 1 << (word.charCodeAt(index) - 97);

export function setOf(word: string): number {
  let set = 0;
  for (let index = word.length; index--; ) set |= 1 << (word.charCodeAt(index) - 97);
  return set;
}

/** In alphabetical order. */
export function lettersOf(set: number): string {
  let letters = '';
  const { clz32 } = Math;
  for (let rest = set; rest; rest &= rest - 1) letters += 'zyxwvutsrqponmlkjihgfedcba'[clz32(rest & -rest) - 6];
  return letters;
}

/** The 64 sets that a puzzle's words can have: its key with any of the other six letters. The whole set is first. */
export function setsOf(code: string): number[] {
  const key = bitOf(code, 0);
  const others = setOf(code) ^ key;
  const sets = Array<number>(64);
  for (let index = 0, subset = others; index < 64; subset = (subset - 1) & others) sets[index++] = subset | key;
  return sets;
}
