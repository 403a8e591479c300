import type { GameMeta } from './game.ts';
import type { Bundle } from './platform.ts';

export const ICON_SIZE = 12;

/** What the launcher knows of a game without loading it. */
export interface CatalogEntry {
  id: string;
  title: string;
  /** RGB565 pixels, in base64. */
  icon: string;
  savesBy?: GameMeta['savesBy'];
}

export const readCatalog = (bundle: Bundle): CatalogEntry[] => JSON.parse(bundle.text('catalog'));
