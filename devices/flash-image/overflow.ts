import { fromSevenBits, toSevenBits } from '../../src/asset.ts';
import { TEXTS_AT } from '../kaluma/chunk-format.ts';

// A program travels from the build to an installer or the simulator as one array. If it has an overflow, that comes
// before the texts, and its length in the last bytes before it. In any other program those bytes are NULs.

const LENGTH_BYTES = 3;
export const BOOT_ROOM = TEXTS_AT - LENGTH_BYTES;

/** What a player calls it while it is installed. */
export const OVERFLOW_NAME = 'own games';

export const overflowMark = ({ length }: Uint8Array): Uint8Array => Uint8Array.from(toSevenBits(length, LENGTH_BYTES));

/** Gives what goes in the program area, and what goes in `OVERFLOW_FILE`. */
export function splitProgram(program: Uint8Array): { file: Uint8Array; overflow?: Uint8Array } {
  // A program of someone else's has no NUL before these bytes.
  const length = program[BOOT_ROOM - 1] === 0 && fromSevenBits(program, BOOT_ROOM, LENGTH_BYTES);
  if (!length) return { file: program };
  const file = new Uint8Array(program.length - length);
  file.set(program.subarray(0, BOOT_ROOM));
  file.set(program.subarray(TEXTS_AT + length), TEXTS_AT);
  return { file, overflow: program.subarray(TEXTS_AT, TEXTS_AT + length) };
}
