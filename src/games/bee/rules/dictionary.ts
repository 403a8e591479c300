import { type Asset, readText } from '../../../asset.ts';
import { Layout, type WordsHeader } from './word-format.ts';

/** The packed words, which stay in flash. */
export interface Dictionary extends WordsHeader, Asset {
  /** The latest word given to `lookUp`, and its result: a guess that is not required is next tried as a bonus word. */
  latestWord?: string;
  latestResult: number;
}

export const openDictionary = (asset: Asset): Dictionary =>
  Object.assign(JSON.parse(readText(asset, 0, Layout.HeaderBytes)), asset);
