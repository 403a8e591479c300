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
