import type { Site } from './site.ts';

/** Put here by the build. */
declare const BUILT_SITE: Site;

export const SITE = BUILT_SITE;
