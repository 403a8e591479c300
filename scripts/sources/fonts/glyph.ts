/** A glyph's shape: coverage from 0 to 1, with x counted from the pen and y down from the baseline. */
export interface Glyph {
  advance: number;
  coverage(x: number, y: number): number;
}

export type Typeface = (character: string) => Glyph;

/** A solid triangle as tall as a capital. */
export function triangle(capHeight: number, direction: 'left' | 'right'): Glyph {
  const width = Math.ceil(capHeight / 2);
  return {
    advance: width + 1,
    coverage(x: number, y: number): number {
      const fromBase = direction === 'right' ? x : width - 1 - x;
      return Number(fromBase >= 0 && fromBase <= Math.min(y + capHeight, -1 - y));
    },
  };
}

export function centred(glyph: Glyph, advance: number): Glyph {
  const shift = Math.max(0, advance - glyph.advance) >> 1;
  return { advance, coverage: (x, y) => glyph.coverage(x - shift, y) };
}

/** Narrows a smooth glyph that is wider than its cell. */
export function condensed(glyph: Glyph, width: number): Glyph {
  const stretch = glyph.advance / width;
  if (stretch <= 1) return glyph;
  function coverage(x: number, y: number): number {
    const from = (x + 0.5) * stretch - 0.5;
    const left = Math.floor(from);
    return glyph.coverage(left, y) * (left + 1 - from) + glyph.coverage(left + 1, y) * (from - left);
  }
  return { advance: width, coverage };
}
