import { EDITION } from '../edition.ts';
import { Colour } from './colours.ts';
import type { Font } from './font.ts';
import type { Bitmap, Display, Graphics, NativeFont } from './graphics.ts';

export const enum Align {
  Left,
  Centre,
  Right,
}

/** What all tiles share. @internal */
export interface Surface {
  display: Display;
  /** Where the page's top left corner is on the glass. */
  left: number;
  top: number;
  /** The runtime has one current font, and changing it takes as long as drawing four letters. */
  font: NativeFont;
}

const bitmapOptions = { color: 0, scaleX: 1, scaleY: 1 };

/** A small picture, composed off screen and then sent whole, so nothing flickers. */
export class Tile {
  declare readonly width: number;
  declare height: number;
  /** While `Screen.paint` draws a region in bands: the region's row at which this band starts. */
  declare top: number;
  declare readonly pixels: Uint8Array;
  /** The colour last painted, which smooth text blends its edges into. */
  declare ground: number;
  declare private inkColour: number;
  declare private readonly graphics: Graphics;
  declare private readonly surface: Surface;

  constructor(surface: Surface, graphics: Graphics, width: number, height: number) {
    this.width = width;
    this.height = height;
    this.top = 0;
    this.ground = Colour.Black;
    this.pixels = graphics.buffer;
    this.inkColour = -1;
    this.surface = surface;
    this.graphics = graphics;
    graphics.setFont(surface.font);
  }

  clear(colour: number): this {
    this.graphics.fillScreen(colour);
    this.ground = colour;
    return this;
  }

  rect(x: number, y: number, width: number, height: number, colour: number, radius?: number): this {
    const graphics = this.graphics;
    graphics.setFillColor(colour);
    if (radius) graphics.fillRoundRect(x, y - this.top, width, height, radius);
    else graphics.fillRect(x, y - this.top, width, height);
    this.ground = colour;
    return this;
  }

  bitmap(bitmap: Bitmap, x: number, y: number, colour: number, scale: number): this {
    bitmapOptions.color = colour;
    bitmapOptions.scaleX = bitmapOptions.scaleY = scale;
    this.graphics.drawBitmap(x, y - this.top, bitmap, bitmapOptions);
    return this;
  }

  measure(text: string, font: Font): number {
    const code = text.length === 1 ? text.charCodeAt(0) : 128;
    if (code < 128) return font.ink.glyphs[(code - font.ink.first) * 3];
    const surface = this.surface;
    if (surface.font !== font.ink && surface.font !== font.edges) {
      surface.font = font.ink;
      this.graphics.setFont(font.ink);
    }
    return this.graphics.measureText(text).width;
  }

  /** `y` is the top of the capitals; `x` is the text's left end, middle or right end. */
  text(text: string, x: number, y: number, font: Font, colour: number, align?: Align): this {
    const graphics = this.graphics;
    const surface = this.surface;
    if (align) x -= this.measure(text, font) >> (Align.Right - align);
    y -= font.above + this.top;
    const ink = font.ink;
    const edges = font.edges;
    // One letter's layers share no pixel, so whichever is current can go first, which saves a change of font.
    const first = !edges || (surface.font === ink && text.length === 1) ? ink : edges;
    if (surface.font !== first) {
      surface.font = first;
      graphics.setFont(first);
    }
    if (EDITION !== 'en' && y < -this.top && text.length > 1) {
      // Near the top, a text moves down until its capitals' accents fit. What is measured as its height is theirs.
      y = Math.max(y, graphics.measureText(text).height - font.above - this.top);
    }
    if (edges) {
      const blend = (((colour ^ this.ground) & 0xf7de) >> 1) + (colour & this.ground);
      const inkFirst = first === ink;
      this.inkColour = inkFirst ? colour : blend;
      graphics.setFontColor(this.inkColour);
      graphics.drawText(x, y, text);
      surface.font = inkFirst ? edges : ink;
      graphics.setFont(surface.font);
      if (inkFirst) colour = blend;
    }
    if (colour !== this.inkColour) graphics.setFontColor(colour);
    this.inkColour = colour;
    graphics.drawText(x, y, text);
    return this;
  }

  /** Writes half way down the tile. */
  write(text: string, x: number, font: Font, colour: number, align?: Align): this {
    return this.text(text, x, (this.height - font.capHeight) >> 1, font, colour, align);
  }

  /** Writes in the very middle. */
  centre(text: string, font: Font, colour: number): this {
    return this.text(text, this.width >> 1, (this.height - font.capHeight) >> 1, font, colour, Align.Centre);
  }

  /** With a `count`, it is repeated downwards. */
  show(x: number, y: number, count?: number): void {
    const surface = this.surface;
    surface.display.blit(x + surface.left, y + surface.top, this.width, this.height * (count || 1), this.pixels, count);
  }
}
