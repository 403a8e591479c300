import { EDITION, EDITION_CHARACTERS } from '../edition.ts';

/** Kaluma draws text a byte at a time, so the fonts keep these characters in the places of rare ASCII ones. */
export const ACCENTED = 'ÄÖÅÑÜ';
export const ACCENTED_CODES = '[\\]^_';

export const enum Sign {
  Left = '{',
  Right = '}',
  /** Like every digit, these two are one digit wide, so a row of a table can be drawn as one text. */
  FigureSpace = '`',
  FigureDot = '@',
}

/**
 * The places for an edition's other characters: nearly all the control codes, from the highest down, then ~ and DEL. So
 * a drawn text may have codes below the space that are letters.
 */
export const SPARE_CODES =
  '\x1f\x1e\x1d\x1c\x1b\x1a\x19\x18\x17\x16\x15\x14\x13\x12\x11\x10\x0f\x0e\x0c\x0b\x09\x08\x07\x06\x05\x04\x03\x02~\x7f';

/** Puts the character at the same place in `to` for each one that is in `from`. */
function swapCharacters(text: string, from: string, to: string): string {
  for (let at = 0; at < from.length && at < to.length; at++)
    if (text.indexOf(from[at]) >= 0) text = text.split(from[at]).join(to[at]);
  return text;
}

/** A drawn text as it is written anywhere else, such as on the console. */
export const fromFontCodes = (text: string): string =>
  swapCharacters(text, ACCENTED_CODES + SPARE_CODES, ACCENTED + EDITION_CHARACTERS);

const accentedCapitals = (text: string): string =>
  swapCharacters(fromFontCodes(text).toUpperCase(), ACCENTED + EDITION_CHARACTERS, ACCENTED_CODES + SPARE_CODES);

/** A translated text in capitals. `toUpperCase` would leave its accented letters small. */
export const capitals = (text: string): string => (EDITION === 'en' ? text.toUpperCase() : accentedCapitals(text));

/** A giver's name or greeting, as the heading font draws it. */
export const toHeadingCodes = (text: string): string => swapCharacters(text, ACCENTED, ACCENTED_CODES);
