import { RELEASE_URL } from './addresses.ts';
import { download } from './download.ts';
import { packPath, type SitePack } from './site.ts';

const RETRY_MS = 30_000;

/** Fetches the packs, and goes on trying for those that fail. Play never waits for one. */
export class PackLoader {
  readonly files = new Map<string, Uint8Array>();
  onArrival?: (file: string, bytes: Uint8Array) => void;
  readonly #downloads = new Map<SitePack, Promise<void>>();

  /** Returns those that failed. A pack that is here, or on its way, is not asked for again. */
  async load(packs: SitePack[]): Promise<SitePack[]> {
    await Promise.all(packs.map((pack) => this.#downloads.get(pack) ?? this.#begin(pack)));
    return packs.filter(({ file }) => !this.files.has(file));
  }

  /** Tries now and then, and whenever the connection returns, until all are here. */
  async retry(packs: SitePack[]): Promise<void> {
    for (let missing = packs; missing.length; missing = await this.load(missing)) {
      await new Promise((resume) => {
        setTimeout(resume, RETRY_MS);
        addEventListener('online', resume, { once: true });
      });
    }
  }

  #begin(pack: SitePack): Promise<void> {
    const arrival = download(new URL(packPath(pack.file), RELEASE_URL), pack.name).then(
      (bytes) => {
        this.files.set(pack.file, bytes);
        this.onArrival?.(pack.file, bytes);
      },
      () => void this.#downloads.delete(pack),
    );
    this.#downloads.set(pack, arrival);
    return arrival;
  }
}
