import { readBeeWords } from '../../devices/flash-image/bee-words.ts';
import { checkGift } from '../../devices/flash-image/gift.ts';
import { isPackCode } from '../../devices/flash-image/packs.ts';
import type { Extras } from '../../devices/flash-image/records.ts';
import { todaysDate } from '../../src/daily/local-date.ts';
import type { Edition } from '../../src/edition.ts';
import { listFolder } from '../../src/games/bee/build/lists.ts';
import { LANGUAGE_NAMES } from '../../src/languages.ts';
import { refusal } from '../../src/refusal.ts';
import { buildMeanings } from '../build/meanings.ts';
import { readDictionary } from '../root.ts';
import { readListFile, reported } from './list-file.ts';

/** What `flash` and `uf2` both take. */
export interface ExtraOptions {
  languages?: string[];
  meanings: boolean;
  owner?: string;
  greeting?: string;
  beeWords?: string;
  column?: string;
  firstBee?: string;
  largeText?: boolean;
  holds?: boolean;
  quickKeys?: boolean;
  wordleLanguage?: string;
  defaultSettings?: boolean;
}

function ownWords({ beeWords, column }: ExtraOptions, edition: Edition): string | undefined {
  if (column !== undefined && !beeWords) throw refusal('--column is for the file of --bee-words, which is not given.');
  if (!beeWords?.trim()) return beeWords?.trim();
  const read = (text: string) => readBeeWords(text, column, edition);
  // No word has a dot or a slash, so that is a file.
  return (/[./\\]/.test(beeWords) ? readListFile(beeWords, read) : reported(() => read(beeWords))).join(' ');
}

function firstSettings({
  largeText,
  holds,
  quickKeys,
  wordleLanguage,
  defaultSettings,
}: ExtraOptions): string | undefined {
  const language = wordleLanguage?.trim().toLowerCase();
  if (language !== undefined && !Object.hasOwn(LANGUAGE_NAMES, language) && !isPackCode(language))
    throw refusal(`"${wordleLanguage}" is not the code of a language or a pack, such as fr.`);
  const json = JSON.stringify({ largeText, holds: holds === false ? false : undefined, quickKeys, language });
  if (json !== '{}') return json;
  return defaultSettings ? '' : undefined;
}

export function chooseExtras(options: ExtraOptions, edition: Edition): Extras {
  const { meanings, owner, greeting, firstBee } = options;
  const typed = { owner, greeting, words: ownWords(options, edition), firstBee, firstSettings: firstSettings(options) };
  const gift = checkGift(typed, () => readDictionary(`${listFolder(edition)}/required.txt`), edition);
  return {
    gift: { ...gift, firstDate: todaysDate() },
    meanings: meanings && edition === 'en' ? buildMeanings() : undefined,
  };
}
