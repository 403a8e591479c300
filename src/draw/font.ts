import type { NativeFont } from './graphics.ts';

/** A font's measures, as the flashed file has them. */
export interface FontHeader {
  width: number;
  height: number;
  capHeight: number;
  /** Rows above the capitals, for accents. */
  above: number;
  /** The code of its first glyph. */
  first: number;
  /** In base64: each glyph's width, the rows that it needs above the capitals if it is an accented one, and its advance. */
  metrics: string;
  /** It has a second layer, of half-covered pixels. */
  isSmooth: boolean;
}

export type FontFile = FontHeader;

/** @internal */
export interface Font {
  capHeight: number;
  above: number;
  ink: NativeFont;
  edges?: NativeFont;
}

/** With Large text on, each has capitals of at least 14 pixels. @internal */
export interface Fonts {
  /** For labels and remarks. */
  small: Font;
  /** For sentences. */
  text: Font;
  /** For what the player reads most. */
  body: Font;
  /** 14 pixels on every screen. It alone has all of `HEADING_CHARACTERS`, for names. */
  heading: Font;
  /** 20 pixels: capitals, digits and punctuation only. */
  large: Font;
}

/** `layers` has the bytes of the ink, and then of the edges if there are any. */
export function createFont(file: FontHeader, glyphs: Uint8Array, layers: Uint8Array[]): Font {
  const { width, height, first } = file;
  const natives = layers.map(
    (bitmap): NativeFont => ({
      first,
      last: first + glyphs.length / 3 - 1,
      width,
      height,
      advanceX: width,
      advanceY: height,
      bitmap,
      glyphs,
    }),
  );
  return { capHeight: file.capHeight, above: file.above, ink: natives[0], edges: natives[1] };
}

/** Loads each font once, into the C heap. `readAsset` gives the text of one of the flashed file's assets. */
export function fontLoader(
  readAsset: (name: string) => string,
  fromBase64: (text: string) => Uint8Array,
): (name: string) => Font {
  const fonts: Record<string, Font> = {};
  return (name: string): Font => {
    if (!fonts[name]) {
      const file: FontHeader = JSON.parse(readAsset(`fonts/${name}`));
      const layers = (file.isSmooth ? [0, 1] : [0]).map((layer) => fromBase64(readAsset(`fonts/${name}/${layer}`)));
      fonts[name] = createFont(file, fromBase64(file.metrics), layers);
    }
    return fonts[name];
  };
}
