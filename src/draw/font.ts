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
  /** It has a second layer, of half-covered pixels. */
  isSmooth: boolean;
  /** In base64, as `NativeFont` has them. In the place of its height, an accented capital has the rows that it needs above. */
  metrics: string;
  /** Its layers are in base64 too. They may have $1 to $9 in the places of nine phrases: these, with a space between. */
  phrases?: string;
}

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

/** Loads each font once, into the C heap. `readAsset` gives the text of one of the flashed file's assets. */
export function fontLoader(
  readAsset: (name: string) => string,
  fromBase64: (text: string) => Uint8Array,
): (name: string) => Font {
  const fonts: Record<string, Font> = {};
  return (name: string): Font => {
    if (!fonts[name]) {
      const header: FontHeader = JSON.parse(readAsset(`fonts/${name}`));
      const { width, height, first, phrases } = header;
      const glyphs = fromBase64(header.metrics);
      const layers = (header.isSmooth ? [0, 1] : [0]).map((layer): NativeFont => {
        const stored = readAsset(`fonts/${name}/${layer}`);
        // A replacement names its groups as $1 to $9, so this puts all the phrases back in one native pass.
        const bitmap = fromBase64(phrases ? phrases.replace(RegExp('([^ ]+) ?'.repeat(9)), stored) : stored);
        const last = first + glyphs.length / 3 - 1;
        return { first, last, width, height, advanceX: width, advanceY: height, bitmap, glyphs };
      });
      fonts[name] = { capHeight: header.capHeight, above: header.above, ink: layers[0], edges: layers[1] };
    }
    return fonts[name];
  };
}
