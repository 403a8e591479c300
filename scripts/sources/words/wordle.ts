import { readLabels, writeList } from './files.ts';

export interface Language {
  /** Letters beyond a to z that have a key of their own. Every other accent is folded. */
  ownLetters: string;
  /** Its words as the sources spell them. One with a capital is a name, and is left out. */
  load(): Promise<string[]>;
}

const LIGATURES: Record<string, string> = { œ: 'oe', æ: 'ae', ß: 'ss' };

export function fold(word: string, ownLetters: string): string {
  return word
    .normalize('NFC')
    .replace(/[^a-z]/g, (letter) =>
      ownLetters.includes(letter) ? letter : (LIGATURES[letter] ?? letter.normalize('NFD').replace(/\p{M}/gu, '')),
    );
}

/** Writes the accepted guesses. The answers are not generated, because each keeps its number. */
export async function writeWordleLists(code: string, { ownLetters, load }: Language): Promise<void> {
  const labels = (name: string): Set<string> => readLabels(`wordle/${code}/${name}.txt`);
  const blocked = labels('block');
  const fiveLetters = new RegExp(`^[a-z${ownLetters}]{5}$`);
  const words = [...(await load()), ...labels('allow')].map((word) => fold(word, ownLetters));
  writeList(
    `wordle/${code}/accepted.txt`,
    words.filter((word) => fiveLetters.test(word) && !blocked.has(word)),
  );
}
