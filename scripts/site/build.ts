import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { BOARDS } from '../../devices/boards/boards.ts';
import { BEE_WORDS_PATH, firmwarePath, MEANINGS_PACK, packPath, type Site } from '../../devices/browser/site.ts';
import { languageName, packFile } from '../../src/languages.ts';
import { buildFirmware, buildParts } from '../build/firmware.ts';
import { findGames, type GameChoice } from '../build/games.ts';
import { buildMeanings } from '../build/meanings.ts';
import { buildPack, PACK_LANGUAGES } from '../build/packs.ts';
import { ROOT, readDictionary } from '../root.ts';
import { bundle, type Files } from './bundle.ts';
import { layOutRelease, writeRelease } from './release.ts';

/** Each page's folder in the site, and the one that has its `index.html`, `main.ts` and `style.css`. */
const PAGES = [
  ['', 'devices/browser'],
  ['setup/', 'devices/setup'],
];

/** How the package's own server will serve the site. */
export interface LocalServer {
  /** With one, the page follows the server's builds. */
  buildId?: string;
}

/** The pages' HTML, and everything that they load. */
export async function buildContent(server?: LocalServer, choice?: GameChoice): Promise<[Map<string, string>, Files]> {
  const packs = PACK_LANGUAGES.map((code) => ({
    file: packFile(code),
    name: languageName(code),
    bytes: buildPack(code),
  }));
  packs.push({ file: MEANINGS_PACK, name: 'the meanings', bytes: buildMeanings() });
  const site: Site = { packs: packs.map(({ file, name }) => ({ file, name })), buildId: server?.buildId };
  const files = await bundle(
    PAGES.flatMap(([path, source]) => [
      { in: `${source}/main.ts`, out: `${path}main` },
      { in: `${source}/style.css`, out: `${path}style` },
    ]),
    { format: 'esm', define: { SITE: JSON.stringify(site) } },
  );

  const data: Files = new Map(packs.map(({ file, bytes }) => [packPath(file), bytes]));
  data.set(BEE_WORDS_PATH, Buffer.from(readDictionary('bee/required.txt')));
  const parts = await buildParts(await findGames(choice));
  for (const board of BOARDS) data.set(firmwarePath(board.id), (await buildFirmware(board, parts)).file);
  const deflated = await Promise.all(
    [...data].map(async ([path, bytes]) => [path, await promisify(deflate)(bytes)] as const),
  );

  const pages = new Map(PAGES.map(([path, source]) => [path, readFileSync(join(ROOT, source, 'index.html'), 'utf8')]));
  return [pages, new Map([...files, ...deflated])];
}

/** Writes a folder that any web host can serve. Nothing is written until all has built. */
export async function buildSimulator(outDir: string, server?: LocalServer, choice?: GameChoice): Promise<void> {
  const [pages, files] = await buildContent(server, choice);
  await writeRelease(outDir, await layOutRelease(pages, files, !!server));
}
