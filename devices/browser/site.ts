// What the build, the server and the pages agree on.
import type { Edition } from '../../src/edition.ts';

/** These files are deflated, and lie in the release's folder. */
export const editionPartPath = (edition: Edition): string => `firmware/${edition}/games.bin.zz`;
export const boardPartPath = (edition: Edition, boardId: string): string => `firmware/${edition}/${boardId}.bin.zz`;
export const LICENCES_PATH = 'licences.txt.zz';
export const packPath = (file: string): string => `packs/${file}.zz`;
/** Among the packs. It is no file on the handheld, but a record in raw flash. */
export const MEANINGS_PACK = 'meanings.pack';

/** These two are beside the play page. */
export const BUILD_EVENTS_PATH = 'builds';
export const WORKER_PATH = 'service-worker.js';

export interface SitePack {
  /** Its name on the handheld. */
  file: string;
  /** What a player calls it. */
  name: string;
}

export interface SiteEdition {
  code: Edition;
  /** What its fonts have at `SPARE_CODES`. */
  characters: string;
}

/** What the build tells the pages. */
export interface Site {
  /** The one that a new player gets. */
  edition: Edition;
  editions: SiteEdition[];
  packs: SitePack[];
  /** The package's own server serves it. */
  isLocal: boolean;
  /** Set when a watching server sends build events. */
  buildId?: string;
}

/** What the build tells the service worker. */
export interface Release {
  /** Holds all that the pages load, and is named after its content, so no page can load another release's file. */
  folder: string;
  /** The integrity hash of each file, by its path from the play page. */
  files: Record<string, string>;
  /** Each page's HTML, by the path of its folder. It travels in the worker, so that it is of the same release. */
  pages: Record<string, string>;
  /** The server is on this computer and may have built something else by now, so it is asked for a page first. */
  isLocal: boolean;
}

export interface BuildEvent {
  /** The newest build that succeeded. */
  buildId: string;
  /** Why the one after it failed. */
  error?: string;
}
