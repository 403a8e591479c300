// The files that only the set-up and cable pages load. Like the site's others, they are deflated.
import type { Edition } from '../../src/edition.ts';

export const agentPath = (agent: string): string => `cable/${agent}.js.zz`;
/** A first Bee is checked against these. */
export const beeWordsPath = (edition: Edition): string => `setup/bee-words-${edition}.txt.zz`;
export const PAGE_DATA_PATH = 'setup/data.json.zz';

export interface PageData {
  version: string;
  /** The credit for each Wordle language, which goes with its words into an own list's pack. */
  notices: Record<string, string>;
  /** For each edition, the printed card's texts by their English. */
  card: Record<string, Record<string, string>>;
}
