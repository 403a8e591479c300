/** A download that brings nothing for this long has hung. A slow one may take as long as it needs. */
const STALL_MS = 20_000;

/** A release's files never change, so the browser's cache is passed over only for one that it may hold damaged. */
const failed = new Set<string>();

/**
 * Fetches a file of this release, by its path from the page's own script. The build deflates these files, as web hosts
 * do not. That also gives each a checksum.
 */
export async function download(path: string | URL, name: string, stallMs = STALL_MS): Promise<Uint8Array> {
  const url = new URL(path, import.meta.url).href;
  const cache = failed.has(url) ? 'reload' : 'default';
  const stall = new AbortController();
  let timer = 0;
  function allowMoreTime(): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => stall.abort(), stallMs);
  }
  function fail(reason: string): never {
    failed.add(url);
    throw new Error(`Could not load ${name}: ${stall.signal.aborted ? 'the server stopped answering' : reason}.`);
  }
  const watch = new TransformStream({
    transform(chunk, next): void {
      allowMoreTime();
      next.enqueue(chunk);
    },
  });

  allowMoreTime();
  try {
    const response = await fetch(url, { cache, signal: stall.signal }).catch(() => fail('there is no connection'));
    if (response.status === 404) fail('the site no longer has that file. Reload the page');
    if (!response.ok) fail(`the server answered ${response.status}`);
    const inflated = new Response(response.body?.pipeThrough(watch).pipeThrough(new DecompressionStream('deflate')));
    return new Uint8Array(await inflated.arrayBuffer().catch(() => fail('the file arrived damaged')));
  } finally {
    clearTimeout(timer);
  }
}
