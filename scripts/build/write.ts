import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Board } from '../../devices/boards/board.ts';
import { buildFirmware, buildParts, MAX_FILE_BYTES } from './firmware.ts';

const kilobytes = (bytes: number): string => `${(bytes / 1024).toFixed(1).padStart(7)} KB`;

/** Writes `hivecade-<board id>.js` for each board, and prints what takes the space. */
export async function writeFirmware(boards: Board[], folder: string): Promise<void> {
  const parts = await buildParts();
  mkdirSync(folder, { recursive: true });
  for (const board of boards) {
    const { file, sizes } = await buildFirmware(board, parts);
    if (board === boards[0]) {
      for (const [name, size] of [...sizes].sort((one, other) => other[1] - one[1]))
        console.log(`${kilobytes(size)}  ${name}`);
      console.log(`${kilobytes(MAX_FILE_BYTES - file.length)}  free\n`);
    }
    const path = join(folder, `hivecade-${board.id}.js`);
    writeFileSync(path, file);
    console.log(`${kilobytes(file.length)}  ${path}`);
  }
}
