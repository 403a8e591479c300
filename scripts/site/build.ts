import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { editionPartPath, LICENCES_PATH, MEANINGS_PACK, packPath, type Site } from '../../devices/browser/site.ts';
import { LANGUAGE_NAMES, languageName, packFile } from '../../src/languages.ts';
import type { BuildChoice } from '../build/firmware.ts';
import { buildMeanings } from '../build/meanings.ts';
import { buildPack } from '../build/packs.ts';
import { installerFiles } from '../install/site-files.ts';
import { ROOT } from '../root.ts';
import { bundle, deflateAll, type Files } from './bundle.ts';
import { editionFiles, siteEditions } from './editions.ts';
import { licencesText } from './licences.ts';
import { layOutRelease, writeRelease } from './release.ts';

/** Each page's folder in the site, and the one that has its `index.html`, `main.ts` and `style.css`. */
const PAGES = [
  ['', 'devices/browser'],
  ['setup/', 'devices/setup'],
  ['cable/', 'devices/cable'],
];

/** How the package's own server will serve the site. */
export interface LocalServer {
  /** With one, the page follows the server's builds. */
  buildId?: string;
}

/** The pages' HTML, and everything that they load. */
export async function buildContent(server?: LocalServer, choice?: BuildChoice): Promise<[Map<string, string>, Files]> {
  const packs = Object.keys(LANGUAGE_NAMES).map((code) => ({
    file: packFile(code),
    name: languageName(code),
    bytes: buildPack(code),
  }));
  packs.push({ file: MEANINGS_PACK, name: 'the meanings', bytes: buildMeanings() });
  const site: Site = {
    edition: choice?.edition ?? 'en',
    editions: siteEditions(),
    packs: packs.map(({ file, name }) => ({ file, name })),
    isLocal: !!server,
    buildId: server?.buildId,
  };
  const files = await bundle(
    PAGES.flatMap(([path, source]) => [
      { in: `${source}/main.ts`, out: `${path}main` },
      { in: `${source}/style.css`, out: `${path}style` },
    ]),
    { format: 'esm', define: { BUILT_SITE: JSON.stringify(site) } },
  );

  const data: Files = new Map(packs.map(({ file, bytes }) => [packPath(file), bytes]));
  for (const [path, bytes] of await installerFiles(site.editions.map(({ code }) => code))) data.set(path, bytes);
  data.set(LICENCES_PATH, Buffer.from(licencesText()));
  const deflated = [...(await deflateAll(data))];
  // The package's own server builds the other editions when they are asked for.
  for (const { code } of site.editions) {
    if (!server || code === site.edition) deflated.push(...(await editionFiles(code, choice)));
  }

  // A page may start to fetch the games before its script has come.
  const htmlIn = (source: string): string =>
    readFileSync(join(ROOT, source, 'index.html'), 'utf8').replace(
      editionPartPath('en'),
      editionPartPath(site.edition),
    );
  const pages = new Map(PAGES.map(([path, source]) => [path, htmlIn(source)]));
  return [pages, new Map([...files, ...deflated])];
}

/** Writes a folder that any web host can serve. Nothing is written until all has built. */
export async function buildSimulator(outDir: string, server?: LocalServer, choice?: BuildChoice): Promise<void> {
  const [pages, files] = await buildContent(server, choice);
  await writeRelease(outDir, await layOutRelease(pages, files, !!server));
}
