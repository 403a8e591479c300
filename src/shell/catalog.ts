export const ICON_SIZE = 12;

/** What the launcher knows of a game without loading it. */
export interface CatalogEntry {
  id: string;
  title: string;
  /** One bitmap, in base64, for each colour. */
  icon: { colour: number; bits: string }[];
}
