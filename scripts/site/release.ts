import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { type Release, WORKER_PATH } from '../../devices/browser/site.ts';
import { ROOT } from '../root.ts';
import { bundle, type Files } from './bundle.ts';

/** An installed app knows these by their addresses, so they stay out of the release's folder. */
const APP_FILES = ['manifest.webmanifest', 'icon.svg', 'icon-192.png', 'icon-512.png'];
const RELEASE_FOLDER = /^release-[\da-f]{12}$/;

const integrityOf = (bytes: Uint8Array): string => `sha256-${createHash('sha256').update(bytes).digest('base64')}`;

/** Points a page at its script, style and games in the release's folder. `path` is the page's own folder. */
function linkPage(html: string, path: string, folder: string): string {
  const toRoot = path.replace(/[^/]+/g, '..');
  return html.replace(/(?<=(?:src|href)=")(?=main\.js"|style\.css"|firmware\/)/g, `${toRoot}${folder}/${path}`);
}

/**
 * Lays a site out as one release, in the order in which to write it: its files, the pages that name them, and the
 * service worker. `pages` has each page's HTML by the path of its folder.
 */
export async function layOutRelease(pages: Map<string, string>, content: Files, isLocal: boolean): Promise<Files> {
  const hash = createHash('sha256').update([...pages.values()].join());
  for (const [path, bytes] of content) hash.update(path).update(bytes);
  const folder = `release-${hash.digest('hex').slice(0, 12)}`;
  const files: Files = new Map([...content].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
  for (const name of APP_FILES) files.set(name, await readFile(join(ROOT, 'devices/browser', name)));

  const release: Release = {
    folder,
    files: Object.fromEntries([...files].map(([path, bytes]) => [path, integrityOf(bytes)])),
    pages: Object.fromEntries([...pages].map(([path, html]) => [path, linkPage(html, path, folder)])),
    isLocal,
  };
  for (const [path, html] of Object.entries(release.pages)) files.set(`${path}index.html`, Buffer.from(html));
  const worker = await bundle([{ in: 'devices/browser/service-worker.ts', out: parse(WORKER_PATH).name }], {
    define: { RELEASE: JSON.stringify(release) },
  });
  return new Map([...files, ...worker]);
}

/** Writes a release, and then removes those that were there before. */
export async function writeRelease(outDir: string, files: Files): Promise<void> {
  for (const [path, contents] of files) {
    await mkdir(dirname(join(outDir, path)), { recursive: true });
    await writeFile(join(outDir, path), contents);
  }
  for (const name of await readdir(outDir)) {
    if (RELEASE_FOLDER.test(name) && !files.has(`${name}/main.js`)) await rm(join(outDir, name), { recursive: true });
  }
}
