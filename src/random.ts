/** A seeded generator (xorshift32) that gives the same numbers on every platform. */
export interface Random {
  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  /** Mixes in more entropy. */
  stir(entropy: number): void;
}

export function createRandom(seed: number): Random {
  let state = 0;
  const random: Random = {
    stir(entropy: number): void {
      // Zero would stay zero for ever, and near seeds must part at once.
      state = Math.imul(state ^ entropy ^ 0x5bd1e995, 0x9e3779b1) || 1;
    },
    below(limit: number): number {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return (state >>> 5) % limit;
    },
  };
  random.stir(seed);
  return random;
}
