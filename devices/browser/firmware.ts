import type { Board } from '../boards/board.ts';
import { RELEASE_URL } from './addresses.ts';
import { download } from './download.ts';
import { firmwarePath } from './site.ts';

export interface Firmware {
  board: Board;
  program: Uint8Array;
}

export async function downloadFirmware(board: Board): Promise<Firmware> {
  const url = new URL(firmwarePath(board.id), RELEASE_URL);
  return { board, program: await download(url, `the games for the ${board.name}`) };
}
