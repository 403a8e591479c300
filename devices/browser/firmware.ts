import type { Edition } from '../../src/edition.ts';
import type { Board } from '../boards/board.ts';
import { joinProgram } from '../flash-image/program-file.ts';
import { RELEASE_URL } from './addresses.ts';
import { download } from './download.ts';
import { boardPartPath, editionPartPath } from './site.ts';
import { SITE } from './site-data.ts';

export interface Firmware {
  board: Board;
  edition: Edition;
  program: Uint8Array;
}

/** The package's own server is silent while it builds an edition. */
const BUILD_MS = 300_000;

/** So that another board costs only its own small part. */
const editionParts = new Map<Edition, Uint8Array>();

export async function downloadFirmware(board: Board, edition = SITE.edition): Promise<Firmware> {
  const stallMs = SITE.isLocal && edition !== SITE.edition ? BUILD_MS : undefined;
  const part = (path: string): Promise<Uint8Array> =>
    download(new URL(path, RELEASE_URL), `the games for the ${board.name}`, stallMs);
  const [editionPart, boardPart] = await Promise.all([
    editionParts.get(edition) ?? part(editionPartPath(edition)),
    part(boardPartPath(edition, board.id)),
  ]);
  editionParts.set(edition, editionPart);
  return { board, edition, program: joinProgram({ editionPart, boardPart }) };
}
