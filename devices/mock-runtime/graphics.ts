import type { Graphics, NativeFont } from '../kaluma/runtime.ts';
import { BufferLettering, type Glyph, shapeOf } from '../virtual/lettering.ts';
import { FALLBACK_FONT } from './fallback-font.ts';
import { fromBufferStart } from './views.ts';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
/** A glyph's entry holds its width, height and advance. */
const GLYPH_BYTES = 3;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The runtime has room for one custom font, whichever context sets it. */
export interface FontSlot {
  font: NativeFont;
}

/** A 16-bit `BufferedGraphicsContext`. */
export class BufferedGraphics implements Graphics {
  readonly buffer: Uint8Array;
  readonly #pixels: Uint16Array;
  readonly #lettering: BufferLettering;
  readonly #width: number;
  readonly #height: number;
  readonly #sharedSlot: FontSlot;
  #slot: FontSlot = { font: FALLBACK_FONT };
  #fillInk = ink(1);
  #fontInk = ink(1);
  #scaleX = 1;
  #scaleY = 1;

  constructor(width: number, height: number, sharedSlot: FontSlot) {
    this.#width = int16(width);
    this.#height = int16(height);
    this.#pixels = new Uint16Array(this.#width * this.#height);
    this.buffer = new Uint8Array(this.#pixels.buffer);
    this.#sharedSlot = sharedSlot;
    this.#lettering = new BufferLettering(this.#pixels, this.#width);
  }

  fillScreen(colour: number): void {
    this.#pixels.fill(ink(colour));
    this.#lettering.clear();
  }

  setFillColor(colour: number): void {
    this.#fillInk = ink(colour);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.#fill(int16(x), int16(y), int16(width), int16(height), this.#fillInk);
  }

  fillRoundRect(x: number, y: number, width: number, height: number, radius: number): void {
    const [left, top, across, down] = [int16(x), int16(y), int16(width), int16(height)];
    const corner = Math.min(int16(radius), Math.trunc(Math.min(across, down) / 2));
    this.#fill(left + corner, top, across - 2 * corner, down, this.#fillInk);
    const fillColumns = (outward: number, rise: number): void => {
      const inset = corner - rise;
      this.#fill(left + corner - outward, top + inset, 1, down - 2 * inset, this.#fillInk);
      this.#fill(left + across - 1 - corner + outward, top + inset, 1, down - 2 * inset, this.#fillInk);
    };
    // Walks an eighth of a midpoint circle; its mirror image completes the corner.
    for (let step = 0, reach = corner; step < reach; step++) {
      if ((step + 1) ** 2 + reach * (reach - 1) >= corner ** 2) fillColumns(reach--, step);
      if (step < reach) fillColumns(step + 1, reach);
    }
  }

  setFont(font: NativeFont): void {
    this.#sharedSlot.font = { ...font, bitmap: fromBufferStart(font.bitmap), glyphs: fromBufferStart(font.glyphs) };
    this.#slot = this.#sharedSlot;
  }

  setFontColor(colour: number): void {
    this.#fontInk = ink(colour);
  }

  setFontScale(x: number, y: number): void {
    this.#scaleX = int16(x) & 0xff;
    this.#scaleY = int16(y) & 0xff;
  }

  drawText(x: number, y: number, text: string): void {
    const { font } = this.#slot;
    const { width, height, bitmap } = font;
    let left = int16(x);
    let top = int16(y);
    const bytes = bytesOf(text);
    const drawn: Glyph[] = [];
    for (const [at, code] of bytes.entries()) {
      if (code === LINE_FEED) {
        left = int16(x);
        top += font.advanceY * this.#scaleY;
      } else if (code !== CARRIAGE_RETURN) {
        const glyph = glyphIndex(font, code);
        const start = glyph * Math.ceil(width / 8) * height;
        this.#stamp(left, top, bitmap, start, width, height, this.#scaleX, this.#scaleY, this.#fontInk);
        const shape = shapeOf(font, glyph);
        const end = left + font.glyphs[glyph * GLYPH_BYTES + 2] * this.#scaleX;
        if (shape.inkedPixels) {
          drawn.push({
            character: characterEndingAt(bytes, at),
            x: left + shape.x * this.#scaleX,
            y: top + shape.y * this.#scaleY,
            left,
            right: left + font.glyphs[glyph * GLYPH_BYTES] * this.#scaleX,
            middle: top + ((height * this.#scaleY) >> 1),
            end,
            follows: drawn.at(-1)?.end,
            ink: this.#fontInk,
            inkedPixels: shape.inkedPixels,
          });
        }
        left = end;
      }
    }
    this.#lettering.add(drawn, height * this.#scaleY);
  }

  measureText(text: string): { width: number; height: number } {
    const { font } = this.#slot;
    let [left, top, width, height] = [0, 0, 0, 0];
    for (const code of bytesOf(text)) {
      if (code === LINE_FEED) {
        left = 0;
        top += font.advanceY;
      } else {
        const entry = glyphIndex(font, code) * GLYPH_BYTES;
        width = Math.max(width, left + font.glyphs[entry]);
        height = Math.max(height, top + font.glyphs[entry + 1]);
        left += font.glyphs[entry + 2];
      }
    }
    return { width: width * this.#scaleX, height: height * this.#scaleY };
  }

  drawBitmap(...[x, y, { width, height, bpp, data }, options]: Parameters<Graphics['drawBitmap']>): void {
    const { color = 1, scaleX = 1, scaleY = 1 } = options;
    const bits = fromBufferStart(data);
    if (bpp !== 16) {
      this.#stamp(int16(x), int16(y), bits, 0, int16(width), int16(height), int16(scaleX), int16(scaleY), ink(color));
      return;
    }
    for (let at = 0; at < width * height; at++) {
      const [left, top] = [int16(x) + (at % width) * scaleX, int16(y) + Math.floor(at / width) * scaleY];
      this.#fill(left, top, scaleX, scaleY, ink((bits[2 * at] << 8) | bits[2 * at + 1]));
    }
  }

  /** Draws the set bits of a bitmap whose rows start on whole bytes. */
  #stamp(
    x: number,
    y: number,
    bits: Uint8Array,
    start: number,
    width: number,
    height: number,
    scaleX: number,
    scaleY: number,
    colour: number,
  ): void {
    if (x >= this.#width || x + width * scaleX <= 0) return;
    const rowBytes = (width + 7) >> 3;
    for (let row = 0; row < height; row++) {
      const top = y + row * scaleY;
      if (top >= this.#height || top + scaleY <= 0) continue;
      for (let column = 0; column < width; column++) {
        if (bits[start + row * rowBytes + (column >> 3)] & (0x80 >> (column & 7))) {
          this.#fill(x + column * scaleX, top, scaleX, scaleY, colour);
        }
      }
    }
  }

  #fill(x: number, y: number, width: number, height: number, colour: number): void {
    const pixels = this.#pixels;
    const right = Math.min(x + width, this.#width);
    const bottom = Math.min(y + height, this.#height);
    for (let row = Math.max(y, 0); row < bottom; row++) {
      const start = row * this.#width;
      for (let column = Math.max(x, 0); column < right; column++) pixels[start + column] = colour;
    }
  }
}

function int16(value: number): number {
  if (typeof value !== 'number') throw new TypeError(`A graphics argument must be a number, not ${value}`);
  return (value << 16) >> 16;
}

/** The buffer holds each pixel's high byte first. Negative colours become 0, as in the runtime. */
function ink(colour: number): number {
  const word = colour < 0 ? 0 : int16(colour);
  return ((word & 0xff) << 8) | ((word >> 8) & 0xff);
}

/** The runtime draws a glyph for each UTF-8 byte, up to the first NUL. */
function bytesOf(text: string): Uint8Array {
  if (typeof text !== 'string') throw new TypeError('"text" argument must be a string');
  return encoder.encode(text.split('\0')[0]);
}

/** A font draws a character of two bytes at the second. */
const characterEndingAt = (bytes: Uint8Array, at: number): string =>
  bytes[at] < 128 ? String.fromCharCode(bytes[at]) : decoder.decode(bytes.subarray(at - 1, at + 1));

function glyphIndex({ first, last }: NativeFont, code: number): number {
  if (code < first || code > last) throw new RangeError(`The font lacks byte ${code}; a board would draw noise`);
  return code - first;
}
