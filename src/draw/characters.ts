import { EDITION, EDITION_CHARACTERS } from '../edition.ts';

/** Kaluma draws text a byte at a time, so the fonts keep these characters in the places of rare ASCII ones. */
export const ACCENTED = 'ÄÖÅÑÜ';
export const ACCENTED_CODES = '[\\]^_';

export const enum Sign {
  Left = '{',
  Right = '}',
  /** These three are as wide as those two. Like them, they are not in the large font. */
  Up = '~',
  Down = '\x7f',
  Dot = '\x1e',
  /** No ink, and one pixel wide. */
  HairSpace = '\x1f',
  /** Like every digit, these two are one digit wide, so a row of a table can be drawn as one text. */
  FigureSpace = '`',
  FigureDot = '@',
}

/** What a text writes for each of `SIGN_CODES`. */
export const SIGNS = '◀▶▲▼●\u200a';
export const SIGN_CODES = Sign.Left + Sign.Right + Sign.Up + Sign.Down + Sign.Dot + Sign.HairSpace;

/**
 * The places for an edition's other characters: the remaining control codes that Kaluma draws, from the highest down. So
 * a drawn text may have codes below the space that are letters.
 */
export const SPARE_CODES =
  '\x1d\x1c\x1b\x1a\x19\x18\x17\x16\x15\x14\x13\x12\x11\x10\x0f\x0e\x0c\x0b\x09\x08\x07\x06\x05\x04\x03\x02\x01';

/** Puts the character at the same place in `to` for each one that is in `from`. */
export function swapCharacters(text: string, from: string, to: string): string {
  for (let at = 0; text && at < from.length && at < to.length; at++)
    if (text.indexOf(from[at]) >= 0) text = text.split(from[at]).join(to[at]);
  return text;
}

/** A drawn text as it is written anywhere else, such as on the console. */
export const fromFontCodes = (text: string): string =>
  swapCharacters(
    text.split(Sign.HairSpace + Sign.HairSpace + Sign.HairSpace).join(' '),
    ACCENTED_CODES + SPARE_CODES,
    ACCENTED + EDITION_CHARACTERS,
  );

/** No font has room for Ë and Ï, with which no word starts. */
const accentedCapitals = (text: string): string =>
  swapCharacters(
    swapCharacters(text, SPARE_CODES, EDITION_CHARACTERS).toUpperCase(),
    `ËÏ${ACCENTED}${EDITION_CHARACTERS}`,
    `EI${ACCENTED_CODES}${SPARE_CODES}`,
  );

/** A translated text in capitals. `toUpperCase` would leave its accented letters small. */
export const capitals = (text: string): string => (EDITION === 'en' ? text.toUpperCase() : accentedCapitals(text));

/** All that a giver's name or greeting may hold. */
export const HEADING_CHARACTERS =
  ' !"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz¡«»¿' +
  'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿŒœ';

/** Such a text as the heading font draws it. That font has U+00C0 to U+00FF too, and lends seven of their places. */
export const toHeadingCodes = (text: string): string =>
  swapCharacters(text, `${ACCENTED}¡«»¿Œœ@`, `${ACCENTED_CODES}${ACCENTED}×÷`);
