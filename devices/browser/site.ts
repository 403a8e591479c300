// What the build, the server and the pages agree on.

/** These files are deflated, and lie in the release's folder. */
export const firmwarePath = (boardId: string): string => `firmware/${boardId}.bin.zz`;
export const packPath = (file: string): string => `packs/${file}.zz`;
/** Among the packs. It is no file on the handheld, but a record in raw flash. */
export const MEANINGS_PACK = 'meanings.pack';
/** The set-up page checks a first Bee against these. */
export const BEE_WORDS_PATH = 'setup/bee-words.txt.zz';

/** These two are beside the play page. */
export const BUILD_EVENTS_PATH = 'builds';
export const WORKER_PATH = 'service-worker.js';

export interface SitePack {
  /** Its name on the handheld. */
  file: string;
  /** What a player calls it. */
  name: string;
}

/** What the build tells the page. */
export interface Site {
  packs: SitePack[];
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
