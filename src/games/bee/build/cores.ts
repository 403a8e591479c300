import { endingOf } from '../rules/word-format.ts';

/** The endings by their bits in a mask. The top bit of each byte must stay clear, so every eighth place is empty. */
export const placeEndings = (endings: string[]): string[] =>
  ['', ...endings].flatMap((ending, index) => (index && index % 7 === 0 ? ['', ending] : ending));

/** Each core of these words, with the mask of its endings. */
export function coresOf(words: string[], endings: string[]): Map<string, number> {
  const cores = new Map<string, number>();
  for (const word of words) {
    const ending = endingOf(word, endings);
    const core = word.slice(0, word.length - endings[ending].length);
    cores.set(core, (cores.get(core) ?? 0) | (1 << ending));
  }
  return cores;
}

/** The places of a mask's bits, the lowest first. */
export function bitsOf(mask: number): number[] {
  const places = [];
  for (let rest = mask; rest; rest &= rest - 1) places.push(31 - Math.clz32(rest & -rest));
  return places;
}
