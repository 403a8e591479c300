// Follows drawn characters from a graphics buffer onto the glass, so that a picture can be read as text.
import type { NativeFont } from '../../src/draw/graphics.ts';

export interface Glyph {
  /** As it was drawn: it may be a font's code for another character. */
  character: string;
  /** An inked pixel at the left of its middle. The glyph is wherever this pixel goes, and lasts as long as it does. */
  x: number;
  y: number;
  left: number;
  right: number;
  /** The middle row of its line. */
  middle: number;
  /** Where the next character of its text starts. */
  end: number;
  /** The `end` of the one before it in its text, spaces aside. */
  follows?: number;
  /** As the buffer holds it, with its bytes swapped. */
  ink: number;
  inkedPixels: number;
}

/** One write to the panel. */
export interface Sending {
  left: number;
  right: number;
}

export interface ShownGlyph extends Glyph {
  sending: Sending;
}

type Shape = Pick<Glyph, 'x' | 'y' | 'inkedPixels'>;

const shapes = new WeakMap<ArrayBufferLike, Shape[]>();

function measureShape({ width, height, bitmap }: NativeFont, index: number): Shape {
  const rowBytes = (width + 7) >> 3;
  const rows: { x: number; y: number }[] = [];
  let inkedPixels = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!(bitmap[(index * height + y) * rowBytes + (x >> 3)] & (0x80 >> (x & 7)))) continue;
      inkedPixels++;
      if (rows.at(-1)?.y !== y) rows.push({ x, y });
    }
  }
  return { x: 0, y: 0, ...rows.at(rows.length >> 1), inkedPixels };
}

/** Where a font's glyph has its anchor, and how much ink. */
export function shapeOf(font: NativeFont, index: number): Shape {
  const known = shapes.get(font.bitmap.buffer) ?? [];
  shapes.set(font.bitmap.buffer, known);
  known[index] ??= measureShape(font, index);
  return known[index];
}

const byBuffer = new WeakMap<ArrayBufferLike, BufferLettering>();

/** The characters in one graphics buffer. */
export class BufferLettering {
  readonly #pixels: Uint16Array;
  readonly #width: number;
  #glyphs: Glyph[] = [];

  constructor(pixels: Uint16Array, width: number) {
    this.#pixels = pixels;
    this.#width = width;
    byBuffer.set(pixels.buffer, this);
  }

  clear(): void {
    this.#glyphs = [];
  }

  /** Adds a text's glyphs in place of those under them. A smooth font draws each twice, and its edges do not count. */
  add(glyphs: Glyph[], lineHeight: number): void {
    const covers = (one: Glyph, other: Glyph): boolean =>
      other.x >= one.left && other.x < one.right && Math.abs(one.middle - other.middle) < lineHeight / 2;
    const isEdgeOf = (one: Glyph, other: Glyph): boolean =>
      one.character === other.character && one.left === other.left && one.inkedPixels < other.inkedPixels;
    const old = this.#glyphs;
    const added = glyphs.filter((glyph) => !old.some((other) => covers(glyph, other) && isEdgeOf(glyph, other)));
    this.#glyphs = old.filter((other) => !added.some((glyph) => covers(glyph, other))).concat(added);
  }

  /** Those that can still be seen: a program may also write straight into the buffer. */
  get visible(): Glyph[] {
    return this.#glyphs.filter(({ x, y, ink }) => {
      const at = y * this.#width + x;
      return x >= 0 && x < this.#width && this.#pixels[at] === ink && (!x || this.#pixels[at - 1] !== ink);
    });
  }
}

/** The characters on a panel's glass. */
export class GlassLettering {
  /** Counts the characters that have come and gone. */
  changes = 0;
  readonly #rows: ShownGlyph[][];

  constructor(height: number) {
    this.#rows = Array.from({ length: height }, () => []);
  }

  get glyphs(): ShownGlyph[] {
    return this.#rows.flat();
  }

  /** Pixels have been written over this part of a row. */
  erase(y: number, from: number, to: number): void {
    const row = this.#rows[y];
    if (!row.length || !row.some(({ x }) => x >= from && x < to)) return;
    this.#rows[y] = row.filter(({ x }) => x < from || x >= to);
    this.changes++;
  }

  /** These bytes have been written to a window with this corner and width. */
  place(bytes: Uint8Array, left: number, top: number, width: number): void {
    const sending = { left, right: left + width };
    for (const glyph of byBuffer.get(bytes.buffer)?.visible ?? []) {
      this.#rows[glyph.y + top]?.push({
        ...glyph,
        x: glyph.x + left,
        y: glyph.y + top,
        left: glyph.left + left,
        right: glyph.right + left,
        middle: glyph.middle + top,
        end: glyph.end + left,
        follows: glyph.follows === undefined ? undefined : glyph.follows + left,
        sending,
      });
      this.changes++;
    }
  }
}
