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

/** Makes a glyph at most `height` tall above the baseline. Its accent moves down, and its letter loses repeated rows. */
export function lowered(glyph: Glyph, height: number, width: number): Glyph {
  const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => +(glyph.coverage(x, y) > 0.25)).join('');
  const rows = Array.from({ length: 2 * height }, (_, up) => -1 - up);
  while (rows.length > height && !rowAt(rows[rows.length - 1]).includes('1')) rows.pop();
  while (rows.length > height) {
    const repeated = rows.findIndex((y, up) => up > 1 && rowAt(y) === rowAt(rows[up - 1]));
    rows.splice(repeated < 0 ? height >> 1 : repeated, 1);
  }
  return { advance: glyph.advance, coverage: (x, y) => glyph.coverage(x, y < 0 ? rows[-1 - y] : y) };
}

/** A solid triangle as wide as those that point sideways, half way up a capital. */
export function uprightTriangle(capHeight: number, direction: 'up' | 'down'): Glyph {
  const width = Math.ceil(capHeight / 2);
  const top = -((capHeight + width + 1) >> 1);
  return {
    advance: width + 1,
    coverage(x: number, y: number): number {
      const fromTip = direction === 'up' ? y - top : top + width - y;
      return Number(
        fromTip >= 0 &&
          fromTip <= width &&
          Math.abs(2 * x - width + 1) <= Math.min(fromTip + 1 - (width & 1), width - 1),
      );
    },
  };
}

/** A disc as wide as the triangles. */
export function disc(capHeight: number): Glyph {
  const width = Math.ceil(capHeight / 2);
  const [middle, top] = [(width - 1) / 2, -((capHeight + width + 1) >> 1)];
  return { advance: width + 1, coverage: (x, y) => +(Math.hypot(x - middle, y - top - middle) <= width / 2) };
}

/** Two letters that share a stroke of this width. */
export function ligature(first: Glyph, second: Glyph, stroke: number): Glyph {
  const shift = first.advance - 1 - stroke;
  return { advance: shift + second.advance, coverage: (x, y) => first.coverage(x, y) || second.coverage(x - shift, y) };
}

/** A sign turned half way round, to hang `below` rows under the baseline. */
export const upsideDown = (glyph: Glyph, capHeight: number, below: number): Glyph => ({
  advance: glyph.advance,
  coverage: (x, y) => glyph.coverage(glyph.advance - 3 - x, below - 1 - capHeight - y),
});

/** Further than any glyph reaches from its pen. */
const REACH = 32;
const SPAN = Array.from({ length: REACH }, (_, at) => at);

/** Narrows a pixel glyph that is wider than its cell, by leaving out the columns that are most like their neighbours. */
export function narrowed(glyph: Glyph, width: number): Glyph {
  const pixels = (x: number): number[] => SPAN.map((at) => glyph.coverage(x, 6 - at));
  const columns = SPAN.slice(0, SPAN.findLastIndex((x) => pixels(x).some(Boolean)) + 1);
  const excess = columns.length - width;
  if (excess <= 0) return glyph;
  while (columns.length > width) {
    // A stem has two like columns too, so those with the least ink go first.
    const losses = columns.slice(1).map((x, at) => {
      const before = pixels(columns[at]);
      return pixels(x).reduce((loss, pixel, y) => loss + pixel + 2 * +(pixel !== before[y]), 0);
    });
    columns.splice(losses.indexOf(Math.min(...losses)) + 1, 1);
  }
  return { advance: width + 1, coverage: (x, y) => (x < width ? glyph.coverage(columns[x], y) : 0) };
}

/** How many rows a glyph has below the baseline. */
const depthOf = (glyph: Glyph): number => SPAN.findLastIndex((y) => SPAN.some((x) => glyph.coverage(x, y) > 0.25)) + 1;

/** Moves a glyph up until it has at most `below` rows under the baseline. */
export function raised(glyph: Glyph, below: number): Glyph {
  const rise = Math.max(0, depthOf(glyph) - below);
  return { advance: glyph.advance, coverage: (x, y) => glyph.coverage(x, y + rise) };
}

/** Presses what lies under the baseline into `below` rows. */
export function shallower(glyph: Glyph, below: number): Glyph {
  const step = Math.ceil(depthOf(glyph) / below);
  if (step <= 1) return glyph;
  const pressed = (x: number, y: number): number =>
    Math.max(...SPAN.slice(y * step, (y + 1) * step).map((row) => glyph.coverage(x, row)));
  return { advance: glyph.advance, coverage: (x, y) => (y < 0 ? glyph.coverage(x, y) : pressed(x, y)) };
}
