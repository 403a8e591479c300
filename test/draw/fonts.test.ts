import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { storeRecords } from '../../devices/flash-image/records.ts';
import { EDITIONS } from '../../scripts/build/editions.ts';
import { fontCodeOf } from '../../scripts/build/font-codes.ts';
import { loadFonts } from '../../scripts/build/fonts.ts';
import { ACCENTED, HEADING_CHARACTERS, Sign, toHeadingCodes } from '../../src/draw/characters.ts';
import { LANGUAGE_NAMES, ownName } from '../../src/languages.ts';
import { shows } from '../support/expect.ts';
import { switchOn } from '../support/player.ts';

const test = suite('fonts');

/** What each language's spelling uses. */
const ALPHABETS = {
  en: '',
  de: 'äöüß„“',
  fr: 'àâçéèêëîïôœùû«»',
  es: 'áéíóúüñ¡¿«»',
  it: 'àèéìòù«»',
  pt: 'áàâãçéêíóôõúªº',
  sv: 'åäöé”',
};

/** The rows of a text's last byte, or undefined if the font has no ink there. */
function inkOf({ ink }, coded) {
  const size = Math.ceil(ink.width / 8) * ink.height;
  const at = (Buffer.from(coded).at(-1) - ink.first) * size;
  const cell = Buffer.from(at < 0 ? [] : ink.bitmap.subarray(at, at + size));
  return cell.some(Boolean) ? cell.toString('hex') : undefined;
}

function hasOwnShapes(font, characters, encode, what) {
  const shapes = new Map();
  for (const character of new Set(characters)) {
    const shape = inkOf(font, encode(character) ?? ' ');
    assert.ok(shape, `${what} has no "${character}"`);
    assert.not(shapes.has(shape), `${what} draws "${character}" like "${shapes.get(shape)}"`);
    shapes.set(shape, character);
  }
}

test("every font of an edition has a shape of its own for each of that language's letters and signs", () => {
  const names = Object.keys(LANGUAGE_NAMES).map(ownName).join('');
  for (const edition of Object.keys(EDITIONS)) {
    const [large, ...others] = loadFonts(edition);
    const capitals = `${ALPHABETS[edition].toUpperCase().replace(/[ËÏ]/g, '')}${ACCENTED}ACENOU`;
    const encode = (character) => fontCodeOf(character, edition);
    hasOwnShapes(large, capitals, encode, `The large font of ${edition}`);
    for (const font of others)
      hasOwnShapes(font, `${ALPHABETS[edition]}${capitals}${names}◀▶▲▼●`, encode, `${edition}'s ${font.capHeight}`);
  }
});

test('the heading font of every edition has all that a gift may hold', () => {
  for (const edition of Object.keys(EDITIONS))
    hasOwnShapes(loadFonts(edition)[1], HEADING_CHARACTERS.trim(), toHeadingCodes, `The heading font of ${edition}`);
});

test('a name and a greeting show their signs, and the capitals whose places those took', async () => {
  const player = await switchOn();
  storeRecords(player.handheld.flash, { gift: { owner: 'Åsa@Œ', greeting: '¡Ñ! ¿«cœur»? ÄÖÜ' } });
  shows(player.reboot(), 'Åsa@Œ', '¡Ñ! ¿«cœur»? ÄÖÜ');
});

test("no edition's fonts take 1.5 KB more of the C heap than the English ones", () => {
  const bytesOf = (edition) =>
    loadFonts(edition).reduce(
      (sum, { ink, edges }) => sum + ink.glyphs.length + ink.bitmap.length + (edges?.bitmap.length ?? 0),
      0,
    );
  for (const edition of Object.keys(EDITIONS))
    assert.ok(bytesOf(edition) < bytesOf('en') + 1536, `${edition}: ${bytesOf(edition)}`);
});

test('the signs for buttons are all as wide, and a hair space is one pixel', () => {
  const advanceOf = ({ ink }, sign) => ink.glyphs[3 * (sign.charCodeAt(0) - ink.first) + 2];
  const fonts = loadFonts('en');
  for (const font of fonts) assert.is(advanceOf(font, Sign.HairSpace), 1);
  for (const font of fonts.slice(1))
    for (const sign of [Sign.Up, Sign.Down, Sign.Dot]) assert.is(advanceOf(font, sign), advanceOf(font, Sign.Left));
});

test.run();
