import { ACCENTED, HEADING_CHARACTERS, SIGNS, Sign, toHeadingCodes } from '../../src/draw/characters.ts';
import { fontNamesFor, ScreenSize } from '../../src/draw/sizes.ts';
import type { Edition } from '../../src/edition.ts';
import { EDITIONS } from './editions.ts';
import { fontCodeOf } from './font-codes.ts';

/** A font as it is committed, with the glyphs of every edition. */
export interface FontFile {
  width: number;
  height: number;
  capHeight: number;
  /** Rows above the capitals, for accents. */
  above: number;
  /** By character, in base64: the three bytes of `NativeFont`'s glyphs, its ink, and in a smooth font its edges. */
  glyphs: Record<string, string>;
}

const ASCII = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));

/** The character at each byte of one of an edition's fonts. */
export function layoutOf(name: string, edition: Edition): Map<number, string> {
  const layout = new Map<number, string>();
  const place = (codes: string | undefined, character: string): unknown =>
    codes && layout.set(Buffer.from(codes).at(-1) as number, character);
  for (const character of [...ASCII, ...ACCENTED, ...SIGNS, ...EDITIONS[edition].characters])
    place(fontCodeOf(character, edition), character);
  place(Sign.FigureSpace, '\u2007');
  place(Sign.FigureDot, '·');
  if (name !== fontNamesFor(ScreenSize.Small, false).heading) return layout;
  // In UTF-8, each of U+00C0 to U+00FF is one and the same byte, drawn as nothing, and then a byte of its own.
  layout.set(0xc3, '');
  for (const character of HEADING_CHARACTERS) place(toHeadingCodes(character), character);
  return layout;
}

/** What a font needs for all the editions. */
export const everyCharacter = (name: string): string[] =>
  [...new Set((Object.keys(EDITIONS) as Edition[]).flatMap((edition) => [...layoutOf(name, edition).values()]))]
    .filter(Boolean)
    .sort();
