import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Board } from '../../devices/boards/board.ts';
import { Overflow } from '../../devices/kaluma/overflow-format.ts';
import { writeWhole } from '../../devices/terminal/write-whole.ts';
import { type BuildChoice, buildChosenParts, buildFirmware, MAX_FILE_BYTES } from './firmware.ts';
import { isOwn } from './games.ts';
import { kilobytes, sizeTable } from './size-table.ts';

/** Writes `hivecade-<board id>.js` for each board, with `-de` or the like before the dot for an edition, and prints what takes the space. */
export async function writeFirmware(
  boards: Board[],
  folder: string,
  choice: BuildChoice & { verbose?: boolean } = {},
): Promise<void> {
  const parts = await buildChosenParts(choice);
  // Nothing is written until all has built.
  const builds = await Promise.all(boards.map((board) => buildFirmware(board, parts, { plain: true })));
  const [{ file: largest, sizes, gameSizes }] = builds.toSorted((one, other) => other.file.length - one.file.length);
  const more = parts.games.some(isOwn) ? `, and by flash or uf2 ${Overflow.MaxBytes / 1024} KB more for own games` : '';
  console.log(
    `${sizeTable(choice.verbose ? sizes : gameSizes)}\n${kilobytes(MAX_FILE_BYTES - largest.length)}  free${more}\n`,
  );
  mkdirSync(folder, { recursive: true });
  for (const [index, { file }] of builds.entries()) {
    const path = join(folder, `hivecade-${boards[index].id}${parts.edition === 'en' ? '' : `-${parts.edition}`}.js`);
    writeWhole(path, file);
    console.log(`${kilobytes(file.length)}  ${path}`);
  }
}
