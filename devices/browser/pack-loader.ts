import type { Edition } from '../../src/edition.ts';
import { packFile } from '../../src/languages.ts';
import { RELEASE_URL } from './addresses.ts';
import { download } from './download.ts';
import { notify } from './notices.ts';
import { MEANINGS_PACK, packPath, type SitePack } from './site.ts';
import { SITE } from './site-data.ts';

const RETRY_MS = 30_000;

/** An edition has its own Wordle built in, and only English has meanings. */
const packsOf = (edition: Edition): SitePack[] =>
  SITE.packs.filter(({ file }) => (file === MEANINGS_PACK ? edition === 'en' : file !== packFile(edition)));

/** Fetches the packs, and goes on trying for those that fail. */
export class PackLoader {
  readonly files = new Map<string, Uint8Array>();
  onArrival?: (file: string, bytes: Uint8Array) => void;
  readonly #downloads = new Map<SitePack, Promise<void>>();
  #missing: SitePack[] = [];
  #retryTimer = 0;

  constructor() {
    addEventListener('online', () => this.#retry());
  }

  loadLanguages(edition: Edition): Promise<unknown> {
    return this.#load(packsOf(edition).filter(({ file }) => file !== MEANINGS_PACK));
  }

  /** Tells the player of any that fail. */
  async loadAll(edition: Edition): Promise<void> {
    const missing = await this.#load(packsOf(edition));
    const news = missing.filter((pack) => !this.#missing.includes(pack));
    const names = new Intl.ListFormat('en').format(news.map(({ name }) => name));
    if (names) notify(`Could not load ${names}. Everything else works, and the page keeps trying.`);
    this.#retryLater(missing);
  }

  #retryLater(missing: SitePack[]): void {
    this.#missing = missing;
    clearTimeout(this.#retryTimer);
    if (missing.length) this.#retryTimer = window.setTimeout(() => this.#retry(), RETRY_MS);
  }

  async #retry(): Promise<void> {
    this.#retryLater(await this.#load(this.#missing));
  }

  /** Returns those that failed. A pack that is here, or on its way, is not asked for again. */
  async #load(packs: SitePack[]): Promise<SitePack[]> {
    await Promise.all(packs.map((pack) => this.#downloads.get(pack) ?? this.#begin(pack)));
    return packs.filter(({ file }) => !this.files.has(file));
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
