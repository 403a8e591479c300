import { ACCENTED, ACCENTED_CODES, SIGN_CODES, SIGNS, Sign, SPARE_CODES } from '../../src/draw/characters.ts';
import type { Edition } from '../../src/edition.ts';
import { refusal } from '../../src/refusal.ts';
import { EDITIONS } from './editions.ts';

/** The other ASCII characters have given their places to accented letters and signs. */
const IN_EVERY_FONT = /[\n -?A-Za-z|]/;

const CODES = ACCENTED_CODES + SIGN_CODES + SPARE_CODES;
const charactersOf = (edition: Edition): string => ACCENTED + SIGNS + EDITIONS[edition].characters;

/** The byte at which an edition's fonts have a character, if they have it. A no-break space takes three. */
export function fontCodeOf(character: string, edition: Edition): string | undefined {
  if (IN_EVERY_FONT.test(character)) return character;
  if (character === '\u00a0') return Sign.HairSpace.repeat(3);
  return CODES[charactersOf(edition).indexOf(character)];
}

export function lacking(character: string, place: string): Error {
  const code = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  return refusal(`${place}: the fonts have no "${character}" (U+${code}).`);
}

/** A text as the fonts draw it. `place` says where it was written. */
export function toFontCodes(text: string, edition: Edition, place: string): string {
  return text.replace(/./gsu, (character) => {
    const code = fontCodeOf(character, edition);
    if (code === undefined) throw lacking(character, place);
    return code;
  });
}

/** A drawn text as a person would write it. */
export const fromEditionCodes = (text: string, edition: Edition): string =>
  text.replace(/./gs, (code) => charactersOf(edition)[CODES.indexOf(code)] ?? code);
