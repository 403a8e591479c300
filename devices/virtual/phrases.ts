import { ACCENTED, ACCENTED_CODES, SPARE_CODES } from '../../src/draw/characters.ts';
import type { Sending, ShownGlyph } from './lettering.ts';
import type { St7789 } from './st7789.ts';

/** A text on the glass, as one call drew it. */
export interface Phrase {
  text: string;
  left: number;
  right: number;
  /** Phrases side by side have the same number. */
  line: number;
  middle: number;
  ink: number;
  ground: number;
  /** The colours going outwards, to its left and to its right. */
  sides: [number[], number[]];
  /** Another one each time that it is drawn. */
  sending: Sending;
}

/** Texts whose middles are this close stand in one line, whatever their fonts. */
const LINE_TOLERANCE = 5;
const SIDE_PIXELS = 24;

function linesOf(glyphs: ShownGlyph[]): ShownGlyph[][] {
  const lines: ShownGlyph[][] = [];
  for (const glyph of glyphs.sort((one, other) => one.middle - other.middle)) {
    const line = lines.at(-1);
    if (line && glyph.middle - line[0].middle <= LINE_TOLERANCE) line.push(glyph);
    else lines.push([glyph]);
  }
  return lines.map((line) => line.sort((one, other) => one.left - other.left));
}

function runsOf(line: ShownGlyph[]): ShownGlyph[][] {
  const runs: ShownGlyph[][] = [];
  for (const glyph of line) {
    const run = runs.at(-1);
    if (run && run[run.length - 1].end === glyph.follows) run.push(glyph);
    else runs.push([glyph]);
  }
  return runs;
}

function commonest(colours: number[]): number {
  const counts = new Map<number, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

/** The texts on a mock runtime's glass, in reading order. `characters` are the edition's, at `SPARE_CODES`. */
export function readPhrases(panel: St7789, characters = ''): Phrase[] {
  const decode = (code: string): string =>
    (ACCENTED + characters)[(ACCENTED_CODES + SPARE_CODES).indexOf(code)] ?? code;
  const pixels = panel.pixels();
  const across = (y: number, from: number, to: number): number[] => [
    ...pixels.subarray(y * panel.width + Math.max(from, 0), y * panel.width + Math.min(to, panel.width)),
  ];
  return linesOf(panel.lettering.glyphs).flatMap((glyphs, line) =>
    runsOf(glyphs).map((run): Phrase => {
      const [{ x, y, left, middle, sending }] = run;
      const { right } = run[run.length - 1];
      const [ink] = across(y, x, x + 1);
      const around = [-2, -1, 0, 1, 2].flatMap((down) => (y + down < 0 ? [] : across(y + down, left - 2, right + 2)));
      return {
        text: run
          .map((glyph, at) => (at && glyph.follows !== glyph.left ? ' ' : '') + decode(glyph.character))
          .join(''),
        left,
        right,
        line,
        middle,
        ink,
        ground: commonest(around.filter((colour) => colour !== ink)),
        sides: [across(y, left - SIDE_PIXELS, left).reverse(), across(y, right, right + SIDE_PIXELS)],
        sending,
      };
    }),
  );
}
