import { assetOf } from '../../src/asset.ts';
import { fromLetters } from '../../src/games/wordle/rules/letters.ts';
import { Size } from '../../src/games/wordle/rules/rules.ts';
import { openWordList, type WordList } from '../../src/games/wordle/rules/word-list.ts';
import { loadLanguage } from './downloads.ts';

export const openLanguage = async (code: string): Promise<WordList> => openWordList(assetOf(await loadLanguage(code)));

/** Every word that a pack accepts, as people write it. */
export function acceptedWords(list: WordList, prefix = ''): string[] {
  if (prefix.length === Size.Word) return [fromLetters(prefix)];
  return [...list.next(prefix)].flatMap((letter) => acceptedWords(list, prefix + letter));
}
