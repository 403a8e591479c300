import { readLabels, writeList } from './files.ts';

/** What a language's sources offer, spelt as they spell it and before any block or allow list. */
export interface Vocabulary {
  words: string[];
  familiar: string[];
}

export interface Language {
  /** Letters beyond a to z that have a key of their own. Every other accent is folded. */
  ownLetters: string;
  load(): Vocabulary | Promise<Vocabulary>;
}

const LIGATURES: Record<string, string> = { œ: 'oe', æ: 'ae', ß: 'ss' };

function fold(word: string, ownLetters: string): string {
  return word
    .normalize('NFC')
    .replace(/[^a-z]/g, (letter) =>
      ownLetters.includes(letter) ? letter : (LIGATURES[letter] ?? letter.normalize('NFD').replace(/\p{M}/gu, '')),
    );
}

export async function writeWordleLists(code: string, { ownLetters, load }: Language): Promise<void> {
  const labels = (name: string): Set<string> => readLabels(`wordle/${code}/${name}.txt`);
  const blocked = labels('block');
  const notAnswers = labels('block-answers');
  const fiveLetters = new RegExp(`^[a-z${ownLetters}]{5}$`);
  const playable = (words: string[]): string[] =>
    words.map((word) => fold(word, ownLetters)).filter((word) => fiveLetters.test(word) && !blocked.has(word));

  const { words, familiar } = await load();
  const accepted = new Set(playable([...words, ...familiar]));
  const allowed = [...labels('allow-answers')];
  const unknown = allowed.filter((word) => !accepted.has(word));
  if (unknown.length > 0) throw new Error(`The ${code} sources lack these allowed answers: ${unknown.join(' ')}`);
  const answers = [...playable(familiar), ...allowed].filter((word) => !notAnswers.has(word));

  writeList(`wordle/${code}/answers.txt`, answers);
  writeList(`wordle/${code}/accepted.txt`, accepted);
}
