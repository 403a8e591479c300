import type { Bee } from './bee.ts';

/**
 * A Bee's finds, in order. The latest are plain text in `found`, each between spaces. So that a shelf of the largest
 * Bees fits the save area, older ones go to `packed`: a word's first letter, then a character for every two more.
 */
const PLAIN_LENGTH = 600;
/** Follows a bonus word. It sorts before the letters. */
export const BONUS_MARK = '+';
const PACKED_MARK = '~';
const PAIRS = 56;
/** The pairs run from here, and so miss the small letters and whatever JSON must escape. */
const FIRST_PAIR = 35;

/** The code of ñ is also the mark, so a word that starts with it starts with this. It too sorts after the pairs. */
const PACKED_ENYE = '`';

const packedInitial = (letter: string): string => (letter === PACKED_MARK ? PACKED_ENYE : letter);

function pack(word: string, code: string): string {
  let packed = packedInitial(word[0]);
  for (let at = 1; at < word.length; at += 2)
    packed += String.fromCharCode(FIRST_PAIR + 8 * code.indexOf(word[at]) + (code.indexOf(word[at + 1] || ' ') & 7));
  return packed;
}

export function hasFound({ found, packed, code }: Bee, word: string): boolean {
  if (found.indexOf(` ${word} `) >= 0 || found.indexOf(` ${word}${BONUS_MARK}`) >= 0) return true;
  const wanted = packed && pack(word, code);
  for (let at = -1; wanted; ) {
    at = packed.indexOf(wanted, at + 1);
    if (at < 0) break;
    if ((packed[at + wanted.length] || 'a') >= PACKED_ENYE) return true;
  }
  return false;
}

/** Changes `bee`, which must be a fresh copy. */
export function addFind(bee: Bee, find: string): void {
  bee.found += `${find} `;
  while (bee.found.length > PLAIN_LENGTH) {
    const end = bee.found.indexOf(' ', 1);
    const isBonus = bee.found[end - 1] === BONUS_MARK;
    bee.packed += pack(bee.found.slice(1, end - +isBonus), bee.code) + (isBonus ? PACKED_MARK : '');
    bee.found = bee.found.slice(end);
  }
}

/** Visits every find, the oldest first, with bonus words marked; or only those with one first letter. */
export function eachFind({ packed, found, code }: Bee, visit: (find: string) => void, initial = ''): void {
  const start = packedInitial(initial);
  for (let at = packed.indexOf(start); at >= 0 && at < packed.length; at = packed.indexOf(start, at)) {
    let find = packed[at++].replace(PACKED_ENYE, PACKED_MARK);
    for (let pair = packed.charCodeAt(at) - FIRST_PAIR; pair < PAIRS; pair = packed.charCodeAt(++at) - FIRST_PAIR)
      find += code[pair >> 3] + (code[pair & 7] || '');
    const isBonus = packed[at] === PACKED_MARK;
    if (isBonus) at++;
    visit(isBonus ? find + BONUS_MARK : find);
  }
  eachWord(found, visit, initial);
}

/** The same for a text that has each word between spaces. */
export function eachWord(words: string, visit: (word: string) => void, initial: string): void {
  const start = ` ${initial}`;
  for (let at = words.indexOf(start) + 1; at && at < words.length; at = words.indexOf(start, at) + 1)
    visit(words.slice(at, words.indexOf(' ', at)));
}

/** The required words found, or the bonus ones. */
export function findsOf(bee: Bee, bonus: boolean): string[] {
  const words: string[] = [];
  eachFind(bee, (find) => find.endsWith(BONUS_MARK) === bonus && words.push(bonus ? find.slice(0, -1) : find));
  return words;
}

/** The word found last, or an empty text. */
export const latestFind = ({ found }: Bee): string =>
  found.slice(found.lastIndexOf(' ', found.length - 2) + 1, -1).replace(BONUS_MARK, '');

/** The other spelling of a required word, if this Bee has both. */
export const twinOf = ({ spellings }: Bee, word: string): string | undefined => spellings[spellings.indexOf(word) ^ 1];
