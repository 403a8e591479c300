import type { Edition } from '../../src/edition.ts';
import { languageName, packFile } from '../../src/languages.ts';
import type { Board } from '../boards/board.ts';
import { RELEASE_URL } from '../browser/addresses.ts';
import { download } from '../browser/download.ts';
import { downloadFirmware } from '../browser/firmware.ts';
import { MEANINGS_PACK, packPath } from '../browser/site.ts';
import { agentPath, beeWordsPath, PAGE_DATA_PATH, type PageData } from './site-paths.ts';

const loads = new Map<string, Promise<Uint8Array>>();

/** Each file is fetched once, unless that fails. */
function once(key: string, load: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const loading = loads.get(key) ?? load();
  loads.set(key, loading);
  loading.catch(() => loads.delete(key));
  return loading;
}

const loadFile = (path: string, name: string): Promise<Uint8Array> =>
  once(path, () => download(new URL(path, RELEASE_URL), name));

const loadText = async (path: string, name: string): Promise<string> =>
  new TextDecoder().decode(await loadFile(path, name));

export const loadProgram = (board: Board, edition: Edition): Promise<Uint8Array> =>
  once(`${board.id} ${edition}`, async () => (await downloadFirmware(board, edition)).program);

export const loadLanguage = (code: string): Promise<Uint8Array> =>
  loadFile(packPath(packFile(code)), `the ${languageName(code)} words`);

export const loadMeanings = (): Promise<Uint8Array> => loadFile(packPath(MEANINGS_PACK), 'the meanings');

export const loadBeeWords = (edition: Edition): Promise<string> => loadText(beeWordsPath(edition), "the Bee's words");

export const loadAgent = (agent: string): Promise<string> => loadText(agentPath(agent), 'a part of this page');

export const loadPageData = async (): Promise<PageData> =>
  JSON.parse(await loadText(PAGE_DATA_PATH, 'a part of this page'));
