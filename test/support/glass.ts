import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BufferedGraphics } from '../../devices/stand-in/graphics.ts';
import { ROOT } from '../../scripts/root.ts';
import { ACCENTED, ACCENTED_CODES } from '../../src/draw/characters.ts';
import { unpackFont } from '../../src/draw/font.ts';
import { cached } from './cached.ts';

const FONT_FOLDER = join(ROOT, 'src/draw/fonts');

export const FONTS = readdirSync(FONT_FOLDER)
  .filter((file) => file.endsWith('.json'))
  .map((file) => JSON.parse(readFileSync(join(FONT_FOLDER, file), 'utf8')))
  .map((file) => unpackFont(file, (text) => Uint8Array.from(Buffer.from(text, 'base64'))))
  .sort((one, other) => other.capHeight - one.capHeight);

/** The inked points of a text, and the blank ones among and just around them. */
function shapeIn({ ink: font, capHeight }, text) {
  const [width, height] = [font.width * (text.length + 1) * 2, font.height + 2];
  const graphics = new BufferedGraphics(width, height, {});
  graphics.setFont(font);
  graphics.drawText(1, 1, text);
  const drawn = new Uint16Array(graphics.buffer.buffer);
  const inked = [];
  for (let at = 0; at < drawn.length; at++) if (drawn[at]) inked.push([at % width, Math.floor(at / width)]);
  const [xs, ys] = [inked.map(([x]) => x), inked.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...xs) - 1, Math.max(...xs) + 1, Math.min(...ys), Math.max(...ys)];
  const [ink, blank] = [[], []];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) (drawn[y * width + x] ? ink : blank).push([x - left, y - top]);
  return { ink, blank, width: right - left + 1, height: bottom - top + 1, capHeight };
}

export const shapesOf = cached((text) => {
  const coded = [...text].map((letter) => ACCENTED_CODES[ACCENTED.indexOf(letter)] ?? letter).join('');
  return FONTS.filter(({ ink }) => [...coded].every((letter) => letter.charCodeAt(0) <= ink.last))
    .map((font) => shapeIn(font, coded))
    .filter((shape) => shape.ink.length);
});

/** Reads the glass: finds a text in any font and colour, the largest font first. `area` narrows the search. */
export function findText(pixels, width, text, area = {}) {
  const { left = 0, top = 0, right = width, bottom = pixels.length / width, colour: wanted, ground } = area;
  for (const shape of shapesOf(text)) {
    const [ink, blank] = [shape.ink, shape.blank].map((points) => points.map(([x, y]) => y * width + x));
    for (let y = top; y + shape.height <= bottom; y++) {
      for (let x = left; x + shape.width <= right; x++) {
        const at = y * width + x;
        const colour = pixels[at + ink[0]];
        if (pixels[at + blank[0]] === colour || (wanted ?? colour) !== colour) continue;
        if (!fits(pixels, at, ink, colour, true) || !fits(pixels, at, blank, colour, false)) continue;
        const behind = commonest(blank.map((offset) => pixels[at + offset]));
        if ((ground ?? behind) === behind) return { x, y, colour, ground: behind, capHeight: shape.capHeight };
      }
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
