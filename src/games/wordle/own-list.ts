import { ACCENTED_CODES } from '../../draw/characters.ts';
import { fromLetters, toLetters } from './letters.ts';
import { Size } from './rules.ts';

export interface LeftOut {
  line: number;
  text: string;
  reason: string;
}

/** Keeps Ä, Ö, Å, Ñ and Ü, and drops other accents, however they were typed. */
function spell(text: string): string {
  const plain = (letter: string): string =>
    /[äöåñü]/i.test(letter) ? letter : letter.normalize('NFD').replace(/\p{M}/gu, '');
  return toLetters([...text.normalize('NFC')].map(plain).join(''), ACCENTED_CODES);
}

/** Reads a user's word list: one word a line. */
export function readOwnList(text: string): { words: string[]; leftOut: LeftOut[] } {
  const firstLines = new Map<string, number>();
  const leftOut: LeftOut[] = [];
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const entry = raw
      .replace(/[\u200b\ufeff]/g, '')
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .trim();
    if (!entry) return;
    const word = spell(entry);
    const leave = (reason: string): void => void leftOut.push({ line: index + 1, text: entry, reason });
    if (/[\s,;]/.test(entry)) leave('more than one word on the line');
    else if (word.includes('?')) leave('has a character that is not on the keyboard');
    else if (word.length !== Size.Word) leave(`has ${word.length} letters, not ${Size.Word}`);
    else if (firstLines.has(word)) leave(`repeats line ${firstLines.get(word)}`);
    else firstLines.set(word, index + 1);
  });
  return { words: [...firstLines.keys()].map(fromLetters), leftOut };
}
