import { BufferedGraphics } from '../../devices/mock-runtime/graphics.ts';
import { fontCodeOf } from '../../scripts/build/font-codes.ts';
import { loadFonts } from '../../scripts/build/fonts.ts';
import { toHeadingCodes } from '../../src/draw/characters.ts';
import { cached } from './cached.ts';

const fontsOf = cached(loadFonts);

export const FONTS = fontsOf('en');

/** The inked points of a text, and the blank ones among and just around them, as offsets in rows of `stride`. */
function shapeIn({ ink: font, capHeight }, text, stride) {
  const graphics = new BufferedGraphics(stride, font.height, {});
  graphics.setFont(font);
  if (graphics.measureText(text).width > stride) return undefined;
  graphics.drawText(1, 0, text);
  const drawn = new Uint16Array(graphics.buffer.buffer);
  const [ink, blank] = [[], []];
  for (let at = 0; at < drawn.length; at++) if (drawn[at]) ink.push(at);
  if (!ink.length) return undefined;
  const columns = ink.map((at) => at % stride);
  const [left, top] = [Math.min(...columns) - 1, Math.floor(ink[0] / stride)];
  const [width, height] = [Math.max(...columns) + 2 - left, Math.floor(ink.at(-1) / stride) + 1 - top];
  const corner = top * stride + left;
  for (let row = 0; row < height * stride; row += stride)
    for (let at = row; at < row + width; at++) if (!drawn[corner + at]) blank.push(at);
  return { ink: ink.map((at) => at - corner), blank, width, height, capHeight };
}

/** A text may be one of the edition's own, or a giver's. */
const codings = (text, edition) =>
  new Set([[...text].map((letter) => fontCodeOf(letter, edition) ?? letter).join(''), toHeadingCodes(text)]);

const shapesFor = cached((key) => {
  const [stride, edition, text] = JSON.parse(key);
  return fontsOf(edition).flatMap((font) =>
    [...codings(text, edition)]
      .filter((coded) =>
        Buffer.from(coded).every((byte) => byte === 10 || (byte >= font.ink.first && byte <= font.ink.last)),
      )
      .flatMap((coded) => shapeIn(font, coded, stride) ?? []),
  );
});

/** Reads the glass: finds a text in any font and colour, the largest font first. `area` narrows the search. */
export function findText(pixels, width, text, area = {}, edition = 'en') {
  const { left = 0, top = 0, right = width, bottom = pixels.length / width } = area;
  // A text's first inked point differs from its left neighbour, as few pixels do.
  const starts = [];
  for (let at = top * width + 1; at < bottom * width; at++) if (pixels[at] !== pixels[at - 1]) starts.push(at);
  for (const shape of shapesFor(JSON.stringify([width, edition, text]))) {
    const { ink, blank, capHeight } = shape;
    for (let index = 0; index < starts.length; index++) {
      const at = starts[index] - ink[0];
      const colour = pixels[starts[index]];
      if (at < 0 || !fits(pixels, at, ink, colour, true) || !fits(pixels, at, blank, colour, false)) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      if (x >= left && y >= top && x + shape.width <= right && y + shape.height <= bottom)
        return { x, y, colour, ground: commonest(blank.map((offset) => pixels[at + offset])), capHeight };
    }
  }
  return undefined;
}

function fits(pixels, at, offsets, colour, inked) {
  for (let index = 0; index < offsets.length; index++)
    if ((pixels[at + offsets[index]] === colour) !== inked) return false;
  return true;
}

function commonest(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0][0];
}

/** Describes where two pictures differ, or gives `''`. */
export function difference(one, other, width) {
  if (!Buffer.from(one.buffer).compare(Buffer.from(other.buffer))) return '';
  const places = [...one.keys()].filter((at) => one[at] !== other[at]);
  const point = (at) => `${at % width},${Math.floor(at / width)}`;
  return `${places.length} pixels differ, from ${point(places[0])} to ${point(places.at(-1))}`;
}
