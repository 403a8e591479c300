import type { NativeFont } from './graphics.ts';

/** A font as stored, with its bytes in base64. */
export interface FontFile {
  width: number;
  height: number;
  capHeight: number;
  /** Rows above the capitals, for accents. */
  above: number;
  metrics: string;
  ink: string;
  /** Half-covered pixels, which smooth a large font. */
  edges?: string;
}

export interface Font {
  capHeight: number;
  above: number;
  ink: NativeFont;
  edges?: NativeFont;
}

export interface Fonts {
  /** For hints and remarks. */
  small: Font;
  /** For sentences. */
  text: Font;
  /** Bold, for what the player reads most. */
  body: Font;
  heading: Font;
  /** Capitals, digits and punctuation only. */
  large: Font;
}

export const FIRST_CHARACTER = 32;

export function unpackFont(file: FontFile, fromBase64: (text: string) => Uint8Array): Font {
  const { width, height } = file;
  const glyphs = fromBase64(file.metrics);
  const layer = (bits: string): NativeFont => ({
    first: FIRST_CHARACTER,
    last: FIRST_CHARACTER + glyphs.length / 3 - 1,
    width,
    height,
    advanceX: width,
    advanceY: height,
    bitmap: fromBase64(bits),
    glyphs,
  });
  return {
    capHeight: file.capHeight,
    above: file.above,
    ink: layer(file.ink),
    edges: file.edges ? layer(file.edges) : undefined,
  };
}
