// Puts the parts of a screen into words.
import { Sign } from '../../../src/draw/characters.ts';
import type { Phrase } from '../../virtual/phrases.ts';
import type { GameStatus } from '../status.ts';
import type { Vocabulary } from './vocabulary.ts';

/** By the signs of Wordle's `marks`, the best first. */
const MARKS: Record<string, keyof Vocabulary> = { '■': 'exact', '□': 'misplaced', '×': 'absent' };

/** A phrase with its signs as words. */
export function spoken({ text }: Phrase, words: Vocabulary): string {
  const signs: Record<string, string> = {
    [Sign.Left]: ` ${words.left} `,
    [Sign.Right]: ` ${words.right} `,
    [Sign.Up]: ` ${words.up} `,
    [Sign.Down]: ` ${words.down} `,
    [Sign.Dot]: ' ● ',
    [Sign.FigureSpace]: ' ',
    [Sign.FigureDot]: ' 0',
  };
  // A page's number has a sign after it if there are more, which the labels say too.
  const [page] = text.match(new RegExp(`^\\d+(?= \\${Sign.Right}$)`)) ?? [];
  return (
    page ??
    Array.from(text, (character) => signs[character] ?? character)
      .join('')
      .replace(/ +/g, ' ')
      .trim()
  );
}

/** Letter by letter, as a voice would make a word of them. The sharp s has no capital that voices know. */
export const spelt = (letters: string): string =>
  [...letters].map((letter) => (letter === 'ß' ? letter : letter.toUpperCase())).join(', ');

/** Makes sentences of them, so that a voice pauses between. */
export const sentences = (parts: string[]): string =>
  parts
    .filter(Boolean)
    .map((part) => (/[.!?:,]$/.test(part) ? part : `${part}.`))
    .join(' ');

/** Joins what stands side by side, and the lines of a wrapped text. `itemsAt` is where a menu's items start. */
export function prose(phrases: Phrase[], words: Vocabulary, itemsAt?: number): string[] {
  const isAlone = (phrase: Phrase): boolean => phrases.every((other) => other === phrase || other.line !== phrase.line);
  const wraps = (before: Phrase, phrase: Phrase): boolean =>
    before.line === phrase.line - 1 &&
    before.ink === phrase.ink &&
    isAlone(before) &&
    isAlone(phrase) &&
    (before.left === phrase.left ? phrase.left !== itemsAt : /^\p{Ll}/u.test(phrase.text));
  const parts: string[] = [];
  phrases.forEach((phrase, at) => {
    const before = phrases[at - 1];
    if (before?.line === phrase.line) parts[parts.length - 1] += `, ${spoken(phrase, words)}`;
    else if (before && wraps(before, phrase)) parts[parts.length - 1] += ` ${spoken(phrase, words)}`;
    else parts.push(spoken(phrase, words));
  });
  return parts;
}

/** With `hasLetters`, capitals are the letters that the button leads to. */
export function labelText([mark, ...lines]: Phrase[], words: Vocabulary, hasLetters: boolean): string {
  const texts = lines.map((line) =>
    hasLetters && /^\p{Lu}+$/u.test(line.text) ? spelt(line.text) : spoken(line, words),
  );
  return `${spoken(mark, words)}: ${texts.join(', ')}`.replaceAll(':,', ':').replace(/: $/, '');
}

export function beeLetters({ letters = '' }: GameStatus, words: Vocabulary): string {
  return letters && `${words.letters}: ${spelt(letters[0])} (${words.centre}), ${spelt(letters.slice(1))}`;
}

/** Each of a Wordle's guesses, with its marks. */
export function wordleRows({ guesses = [], marks = [] }: GameStatus, words: Vocabulary): string[] {
  return guesses.map(
    (guess, row) =>
      `${guess}: ${[...guess].map((letter, at) => `${spelt(letter)} ${words[MARKS[marks[row][at]]]}`).join(', ')}`,
  );
}

/** A letter under the cursor, with what its colour says of it. */
export function cursorLetter(
  letter: string,
  { letters, guesses = [], marks = [] }: GameStatus,
  words: Vocabulary,
): string {
  const small = letter.toLowerCase();
  const earned = guesses.flatMap((guess, row) => [...marks[row]].filter((_, at) => guess[at] === small));
  const best = Object.keys(MARKS).find((mark) => earned.includes(mark));
  const remark = letters?.[0] === small ? words.centre : best && words[MARKS[best]];
  return remark ? `${letter} (${remark})` : letter;
}
