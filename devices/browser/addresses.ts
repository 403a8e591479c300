/** The folder of this release's scripts and data. Every page's script lies in it, or below. */
export const RELEASE_URL = new URL(import.meta.url.replace(/(.*\/release-\w+\/).*/, '$1'));
/** The folder that the site is served from. */
export const SITE_URL = new URL('..', RELEASE_URL);
