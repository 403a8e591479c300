import { type Asset, fromSevenBits, readBytes, readText, toSevenBits } from './asset.ts';

/** Packed lines start with the offset of each, and that of their end. */
const OFFSET_BYTES = 3;

/** A list of texts that stays in flash, so that only the one that is asked for takes any heap. */
export interface Lines {
  count: number;
  /** The first is number 0. */
  get(index: number): string;
}

/** For a game's `meta.ts`. Spaces around a line, and blank lines, are dropped. */
export function packLines(text: string): Uint8Array {
  const lines = text
    .split('\n')
    .map((line) => new TextEncoder().encode(line.trim()))
    .filter(({ length }) => length);
  const offsets = [(lines.length + 1) * OFFSET_BYTES];
  for (const { length } of lines) offsets.push(offsets[offsets.length - 1] + length);
  const packed = new Uint8Array(offsets[lines.length]);
  offsets.forEach((offset, index) => {
    packed.set(toSevenBits(offset, OFFSET_BYTES), index * OFFSET_BYTES);
    if (index < lines.length) packed.set(lines[index], offset);
  });
  return packed;
}

export function openLines(packed: Asset): Lines {
  const count = fromSevenBits(readBytes(packed, 0, OFFSET_BYTES), 0, OFFSET_BYTES) / OFFSET_BYTES - 1;
  return {
    count,
    get(index: number): string {
      if (!(index >= 0 && index < count)) throw new RangeError(`No line ${index} among ${count}`);
      const offsets = readBytes(packed, index * OFFSET_BYTES, 2 * OFFSET_BYTES);
      const start = fromSevenBits(offsets, 0, OFFSET_BYTES);
      return readText(packed, start, fromSevenBits(offsets, OFFSET_BYTES, OFFSET_BYTES) - start);
    },
  };
}
