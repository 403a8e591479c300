// The service worker. It keeps one whole release, and takes over only once every file of it has arrived intact.
import type { Release } from './site.ts';

/** Put here by the build. */
declare const RELEASE: Release;

/** The little that is used of a worker's own types, which cannot be loaded beside those of the DOM. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Response | Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(): Promise<{ postMessage(message: string): void }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Caches belong to a whole host, which may serve several copies of the site. */
const CACHE_PREFIX = `hivecade ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.folder;
/** Tabs that are open during an update go on with the release before. */
const KEPT_RELEASES = 2;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const requests = Object.entries(RELEASE.files).map(
    ([path, integrity]) => new Request(scope + path, { integrity, cache: 'no-cache' }),
  );
  try {
    await cache.addAll(requests);
  } catch (error) {
    if (!(await cache.keys()).length) await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, 1 - KEPT_RELEASES).map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage(RELEASE.folder);
}

function pageAt(path: string): Response | undefined {
  const folder = path.replace(/index\.html$/, '');
  if (Object.hasOwn(RELEASE.pages, folder))
    return new Response(RELEASE.pages[folder], { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
  return RELEASE.pages[`${path}/`] ? Response.redirect(`${scope}${path}/`) : undefined;
}

/** With no `cacheName` it looks in every release's. */
async function keptOrFetched(request: Request, cacheName?: string): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  const page = request.mode === 'navigate' && pageAt(path);
  if (page) event.respondWith(RELEASE.isLocal ? fetch(request).catch(() => page) : page);
  else if (Object.hasOwn(RELEASE.files, path)) event.respondWith(keptOrFetched(request, CACHE));
  else if (path.startsWith('release-')) event.respondWith(keptOrFetched(request));
});
