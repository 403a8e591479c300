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
  /**
   * By character, in base64: the three bytes of `NativeFont`'s glyphs, and its ink. A smooth font adds its edges, and
   * then the ink for drawing without them.
   */
  glyphs: Record<string, string>;
  /** As `FontHeader` describes. */
  phrases?: string;
}

const METRIC_BYTES = 3;
/**
 * Fonts lie in the C heap, which must stay clear of the stack. So an edition with more characters of its own than this
 * goes without a smooth font's edges, which frees more than they take.
 */
const MOST_WHILE_SMOOTH = 10;

const ASCII = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));

/** The character at each byte of one of an edition's fonts. */
function layoutOf(name: string, edition: Edition): Map<number, string> {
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

/** A font's glyphs in the order of an edition's codes, from the `first` that it has to the last, in base64. */
export function layOut(
  { glyphs, width, height }: FontFile,
  name: string,
  edition: Edition,
): { first: number; metrics: string; layers: string[] } {
  const layout = layoutOf(name, edition);
  const codes = [...layout].flatMap(([code, character]) => (!character || character in glyphs ? code : []));
  const first = Math.min(...codes);
  const blank = Buffer.alloc(Buffer.from(glyphs[' '], 'base64').length).toString('base64');
  const cells = Array.from({ length: Math.max(...codes) + 1 - first }, (_, at) =>
    Buffer.from(glyphs[layout.get(first + at) ?? ''] ?? blank, 'base64'),
  );
  const slices = (start: number, end: number): string =>
    Buffer.concat(cells.map((cell) => cell.subarray(start, end))).toString('base64');
  const layerBytes = Math.ceil(width / 8) * height;
  const [ink, edges, crisp] = [0, 1, 2].map((at) =>
    slices(METRIC_BYTES + at * layerBytes, METRIC_BYTES + (at + 1) * layerBytes),
  );
  const layers = !edges ? [ink] : EDITIONS[edition].characters.length > MOST_WHILE_SMOOTH ? [crisp] : [ink, edges];
  return { first, metrics: slices(0, METRIC_BYTES), layers };
}
