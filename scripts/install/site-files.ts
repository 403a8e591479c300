import { join } from 'node:path';
import { AGENTS } from '../../devices/installer/board-console.ts';
import { agentPath, beeWordsPath, PAGE_DATA_PATH, type PageData } from '../../devices/setup/site-paths.ts';
import type { Edition } from '../../src/edition.ts';
import { listFolder } from '../../src/games/bee/build/lists.ts';
import { packSource } from '../../src/games/wordle/build/write-pack.ts';
import { LANGUAGE_NAMES } from '../../src/languages.ts';
import { findTexts } from '../build/find-texts.ts';
import { readSource } from '../build/source-files.ts';
import { readTranslations } from '../build/translations.ts';
import { packageVersion, ROOT, readDictionary } from '../root.ts';
import { compileAgent } from './connect.ts';

const CARD_TEXT = join(ROOT, 'devices/setup/card-text.ts');

function cardTexts(edition: Edition): Record<string, string> {
  const { formsOf } = readTranslations(edition);
  const messages = findTexts(readSource(CARD_TEXT)).flatMap((text) => text.messages);
  return Object.fromEntries(messages.map((message) => [message.english, formsOf(message, CARD_TEXT)[0]]));
}

/** The files that the set-up and cable pages need beyond the play page's, by their paths in the site. */
export async function installerFiles(editions: Edition[]): Promise<[string, Uint8Array][]> {
  const data: PageData = {
    version: packageVersion(),
    notices: Object.fromEntries(
      Object.keys(LANGUAGE_NAMES).map((code) => [code, packSource(code, readDictionary).notice]),
    ),
    card: Object.fromEntries(editions.map((edition) => [edition, cardTexts(edition)])),
  };
  const texts = [
    [PAGE_DATA_PATH, JSON.stringify(data)],
    ...editions.map((edition) => [beeWordsPath(edition), readDictionary(`${listFolder(edition)}/required.txt`)]),
    ...(await Promise.all(AGENTS.map(async (agent) => [agentPath(agent), await compileAgent(agent)]))),
  ];
  return texts.map(([path, text]) => [path, Buffer.from(text)]);
}
