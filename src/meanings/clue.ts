import { t } from '../text.ts';
import type { Meaning } from './meanings.ts';

/** The fonts have no underscore. */
export const BLANK = '...';

/** Too common to give a word away, though "often" holds "ten" and "form" has the consonants of "from". */
const isSmallWord = (word: string): boolean =>
  t.untranslated` the and for that with from into not being thing `.indexOf(` ${word} `) >= 0;

const consonantsOf = (word: string): string => word.replace(/[aeiou]/g, '');

/** Four letters tell "happy" in "unhappiness", and an ending may change: "baking", "dried", "dying". */
function isRootOf(word: string, other: string): boolean {
  if (word.length > 3) return other.indexOf(word.replace(/(...)(er|ing|e|y)$/, '$1').slice(0, 4)) >= 0;
  const changed = word.replace(/y$/, 'i').replace(/ie$/, 'y').replace(/e$/, 'ing');
  return word.length > 2 && (other.indexOf(word) >= 0 || other.indexOf(changed) === 0);
}

function areRelatives(word: string, other: string): boolean {
  if (other.indexOf(word) >= 0 && (word.length > 3 || word === other)) return true;
  if (other.length < 3 || isSmallWord(other)) return false;
  if (isRootOf(word, other) || isRootOf(other, word)) return true;
  // A change of vowel: "sing" and "song", "foot" and "feet".
  return word[0] === other[0] && Math.abs(word.length - other.length) < 2 && consonantsOf(word) === consonantsOf(other);
}

/** A meaning with the word, its headword and their relatives blanked. */
export function blanked(word: string, { headword, text }: Omit<Meaning, 'part'>): string {
  return text.replace(/[A-Za-z]+/g, (found) => {
    const other = found.toLowerCase();
    return areRelatives(headword, other) || (word !== headword && areRelatives(word, other)) ? BLANK : found;
  });
}

/** Which form of its headword another word is. A noun can have a verb's endings: "beaded" has the meaning of "bead". */
function formOf(word: string, part: string): string {
  if (word.endsWith('ing')) return t.untranslated`-ing form`;
  if (word.endsWith('ed')) return part === 'verb' ? t.untranslated`past tense` : t.untranslated`-ed form`;
  if (part === 'noun') return t.untranslated`plural`;
  if (word.endsWith('s')) return t.untranslated`-s form`;
  if (part === 'verb') return t.untranslated`past tense or participle`;
  if (word.endsWith('ly')) return t.untranslated`adverb`;
  if (word.endsWith('er')) return t.untranslated`comparative`;
  return word.endsWith('est') ? t.untranslated`superlative` : t.untranslated`longer form`;
}

/** The blanked meaning, and the form that is wanted if it is not the headword. */
export const clueOf = (word: string, meaning: Meaning): string =>
  blanked(word, meaning) + (word === meaning.headword ? '' : ` (${formOf(word, meaning.part)})`);
