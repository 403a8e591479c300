import { TEXTS_AT } from '../kaluma/chunk-format.ts';

/** A firmware file in two parts, so that a site keeps one large part for each edition and a small one for each board. */
export interface ProgramParts {
  /** The texts, the code and the assets that all boards share. */
  editionPart: Uint8Array;
  /** The boot program, which comes before the edition's part, and then all that comes after it. */
  boardPart: Uint8Array;
}

/** The file that `kaluma flash` installs. Both parts must be of the same build and edition. */
export function joinProgram({ editionPart, boardPart }: ProgramParts): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(editionPart.length + boardPart.length);
  file.set(boardPart.subarray(0, TEXTS_AT));
  file.set(editionPart, TEXTS_AT);
  file.set(boardPart.subarray(TEXTS_AT), TEXTS_AT + editionPart.length);
  return file;
}
