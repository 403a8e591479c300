import { writeFileSync } from 'node:fs';
import { everyCharacter, type FontFile, layOut } from '../../build/font-layout.ts';
import { findPhrases } from '../../build/font-phrases.ts';
import {
  centred,
  condensed,
  disc,
  type Glyph,
  ligature,
  lowered,
  narrowed,
  raised,
  shallower,
  type Typeface,
  triangle,
  uprightTriangle,
  upsideDown,
} from './glyph.ts';
import { atkinsonBold, emboldened, galmuri } from './typefaces.ts';

interface Recipe {
  face: Typeface;
  capHeight: number;
  /** Kaluma visits every pixel of a glyph's cell, so cells are cut as tight as the letters allow. */
  width: number;
  above: number;
  below: number;
  /** The characters that it goes without. */
  lacks?: RegExp;
  smooth?: boolean;
  /** Takes two fifths less flash, and 1.5 ms longer to load for each KB saved. The launcher waits for the other fonts. */
  shortened?: boolean;
}

const SOLID = 0.68;
const HALF = 0.5;
const FAINT = 0.25;

function glyphFor({ face, capHeight, width, below, smooth }: Recipe, character: string): Glyph {
  if (character === '◀' || character === '▶') return triangle(capHeight, character === '◀' ? 'left' : 'right');
  if (character === '▲' || character === '▼') return uprightTriangle(capHeight, character === '▲' ? 'up' : 'down');
  if (character === '●') return disc(capHeight);
  if (character === '\u200a') return { advance: 1, coverage: () => 0 };
  const digit = Math.max(...[...'0123456789'].map((figure) => face(figure).advance));
  if (character === '\u2007') return centred(face(' '), digit);
  if (/[\d·]/.test(character)) return centred(face(character), digit);
  // The 14-pixel typeface has its own ¿ back to front.
  if (character === '¿' && capHeight === 14) return upsideDown(face('?'), capHeight, below);
  if (/[¡¿]/.test(character)) return raised(face(character), below);
  if (/[çÇ„]/.test(character)) return shallower(face(character), below);
  if (/[œŒ@]/.test(character) && !smooth) return narrowed(face(character), width);
  return face(character);
}

/** As `FontFile` describes. */
function pack(recipe: Recipe, character: string): string {
  const { capHeight, width, above, below } = recipe;
  const height = above + capHeight + below;
  const stride = Math.ceil(width / 8);
  const [ink, edges, crisp] = Array.from({ length: 3 }, () => Buffer.alloc(stride * height));
  const drawn = lowered(glyphFor(recipe, character), above + capHeight, width);
  const glyph = recipe.smooth ? condensed(drawn, width) : drawn;
  let [left, right, rise] = [width, 0, 0];
  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x++) {
      const coverage = glyph.coverage(x, row - above - capHeight);
      if (coverage < FAINT) continue;
      const [at, bit] = [row * stride + (x >> 3), 0x80 >> (x & 7)];
      (coverage >= SOLID ? ink : edges)[at] |= bit;
      if (coverage >= HALF) crisp[at] |= bit;
      [left, right, rise] = [Math.min(left, x), Math.max(right, x + 1), Math.max(rise, above - row)];
    }
  }
  // The width counts the left bearing on both sides, so that centring it centres the ink.
  const metrics = [right ? right + left : glyph.advance, /\p{Lu}/u.test(character) ? rise : 0, glyph.advance];
  return Buffer.concat([Buffer.from(metrics), ink, ...(recipe.smooth ? [edges, crisp] : [])]).toString('base64');
}

const withLigatures =
  (face: Typeface): Typeface =>
  (character) => {
    const letters = { œ: 'oe', Œ: 'OE' }[character];
    return letters ? ligature(face(letters[0]), face(letters[1]), 2) : face(character);
  };

const recipes: Record<string, Recipe> = {
  'plain-9': { face: await galmuri('Galmuri9'), capHeight: 9, width: 7, above: 2, below: 1 },
  'bold-11': { face: withLigatures(await galmuri('Galmuri11-Bold')), capHeight: 11, width: 12, above: 3, below: 2 },
  'bold-14': { face: emboldened(await galmuri('Galmuri14'), 14), capHeight: 14, width: 12, above: 3, below: 3 },
  'bold-20': {
    face: await atkinsonBold(20),
    capHeight: 20,
    width: 24,
    above: 6,
    below: 2,
    lacks: /[\p{Ll}|◀▶▲▼●\u2007]/u,
    smooth: true,
    shortened: true,
  },
};

for (const [name, recipe] of Object.entries(recipes)) {
  const { width, capHeight, above, below, lacks } = recipe;
  const characters = everyCharacter(name).filter((character) => !lacks?.test(character));
  const glyphs = Object.fromEntries(characters.map((character) => [character, pack(recipe, character)]));
  const font = { width, height: above + capHeight + below, capHeight, above, glyphs };
  const phrases = recipe.shortened ? findPhrases(layOut(font, name, 'en').layers.join(' ')) : undefined;
  const file: FontFile = { phrases, ...font };
  writeFileSync(new URL(`../../../src/draw/fonts/${name}.json`, import.meta.url), `${JSON.stringify(file, null, 2)}\n`);
}
