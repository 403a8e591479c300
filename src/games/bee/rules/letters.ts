import type { Random } from '../../../random.ts';

/** Where the key letter lies among the seven. */
export const KEY_PLACE = 3;

/** A word has one byte a letter. After z come ä, ö, å, ñ and ü, as the fonts have their capitals after Z. */
export const SMALL_LETTERS = 'abcdefghijklmnopqrstuvwxyz{|}~\x7f';

/** A set of letters is a number, with a bit for each place in the alphabet. Any other character is the top bit. */
export function setOf(word: string, alphabet = SMALL_LETTERS): number {
  let set = 0;
  for (let index = word.length; index--; ) set |= 1 << alphabet.indexOf(word[index]);
  return set;
}

/** In the alphabet's order. */
export function listLetters(set: number, alphabet: string): string[] {
  const letters: string[] = [];
  const { clz32 } = Math;
  for (let rest = set; rest; rest &= rest - 1) letters.push(alphabet[31 - clz32(rest & -rest)]);
  return letters;
}

export const lettersOf = (set: number): string => listLetters(set, SMALL_LETTERS).join('');

/** The same for every order of a puzzle's outer letters. */
export const sortedCode = (code: string): string => code[0] + code.slice(1).split('').sort().join('');

/** A puzzle's letters as they are laid out, with the key in the middle. */
export const arrange = (code: string): string => code.slice(1, KEY_PLACE + 1) + code[0] + code.slice(KEY_PLACE + 1);

/** Another arrangement: never the same one, and the key stays in the middle. */
export function shuffle(arranged: string, random: Random): string {
  const rest = arranged.replace(arranged[KEY_PLACE], '').split('');
  let code = arranged[KEY_PLACE];
  while (rest.length) code += rest.splice(random.below(rest.length), 1)[0];
  return arrange(code) === arranged ? shuffle(arranged, random) : arrange(code);
}
