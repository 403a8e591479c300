import type { RequestListener } from 'node:http';
import { BOARDS } from '../../devices/boards/boards.ts';
import { boardPartPath, editionPartPath, type SiteEdition } from '../../devices/browser/site.ts';
import type { Edition } from '../../src/edition.ts';
import { EDITIONS, offeredEditions } from '../build/editions.ts';
import { type BuildChoice, buildChosenParts, buildFirmware } from '../build/firmware.ts';
import { deflateAll, type Files } from './bundle.ts';

export const siteEditions = (): SiteEdition[] =>
  offeredEditions().map((code) => ({ code, characters: EDITIONS[code].characters }));

/** An edition's firmware: one large part, and a small one for each board. */
export async function editionFiles(edition: Edition, choice?: BuildChoice): Promise<Files> {
  const parts = await buildChosenParts({ ...choice, edition });
  const files: Files = new Map();
  for (const board of BOARDS) {
    const { editionPart, boardPart } = await buildFirmware(board, parts);
    files.set(editionPartPath(edition), editionPart).set(boardPartPath(edition, board.id), boardPart);
  }
  return deflateAll(files);
}

/**
 * Answers the requests that a release built for a local server has no file for. Such a release has only one edition,
 * to be quick to build, so any other is built when a page first asks for it.
 */
export function serveOtherEditions(choice?: BuildChoice): RequestListener {
  const built = new Map<Edition, Promise<Files>>();
  return async ({ url = '' }, response) => {
    const [, path, code] = url.match(/^\/release-\w+\/(firmware\/(\w+)\/.+)/) ?? [];
    const edition = offeredEditions().find((offered) => offered === code);
    if (edition && !built.has(edition)) built.set(edition, editionFiles(edition, choice));
    try {
      const bytes = edition && (await built.get(edition))?.get(path);
      response.writeHead(bytes ? 200 : 404).end(bytes);
    } catch (error) {
      console.error((error as Error).message);
      response.writeHead(500).end();
    }
  };
}
