/** Keeps the sums within the 28 bits that the board's interpreter handles without floating point. */
const SUM_MASK = 0x3ffffff;

/** A Fletcher checksum of `words[from]` up to `words[to]`, an even count. It catches every change to one word. */
export function checksum(words: Uint16Array, from: number, to: number): number {
  let sum = 1;
  let sumOfSums = 0;
  for (let at = from; at < to; at += 2) {
    const half = sum + words[at];
    sum = (half + words[at + 1]) & SUM_MASK;
    sumOfSums = (sumOfSums + half + sum) & SUM_MASK;
  }
  return (((sumOfSums % 65521) << 16) | (sum & 0xffff)) >>> 0;
}
