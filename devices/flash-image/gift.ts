import { HEADING_CHARACTERS } from '../../src/draw/characters.ts';
import type { Edition } from '../../src/edition.ts';
import type { Gift } from '../../src/gift.ts';
import type { WordRule } from '../../src/lists/read-list.ts';
import { refusal } from '../../src/refusal.ts';
import { beeWordRule, storedWords } from './bee-words.ts';

export const GIFT_LIMITS = { owner: 16, greeting: 120 };

/** Phones and word processors put these in unasked. */
const PLAIN_FORMS: [RegExp, string][] = [
  [/[‘’ʼ]/g, "'"],
  [/[“”„]/g, '"'],
  [/[‐‑–—]/g, '-'],
  [/…/g, '...'],
  [/\p{Cf}/gu, ''],
  [/\s+/g, ' '],
];

function shownText(typed: string, what: string, limit: number): string {
  const text = PLAIN_FORMS.reduce(
    (plain, [form, replacement]) => plain.replace(form, replacement),
    typed.normalize(),
  ).trim();
  const missing = [...text].find((character) => !HEADING_CHARACTERS.includes(character));
  if (missing) {
    const named = /\p{C}/u.test(missing) ? 'a control character' : `"${missing}"`;
    throw refusal(`The ${what} has ${named}, which the handheld cannot show.`);
  }
  if (text.length > limit) throw refusal(`The ${what} has ${text.length} characters; the most is ${limit}.`);
  return text;
}

function ownWords(typed: string, rule: WordRule): string {
  const words = [...new Set(rule.spell(typed).match(/[^\s,;"[\]]+/g))];
  for (const word of words) {
    const fault = rule.faultOf(word);
    if (fault) throw refusal(`"${word.slice(0, 30).replace(/\p{C}/gu, '?')}" has ${fault}, so no Bee could take it.`);
  }
  storedWords(words);
  return words.join(' ');
}

function firstBee(typed: string, rule: WordRule, requiredWords: () => string): string {
  const letters = [...new Set(rule.spell(typed).replace(/[\s,]/g, ''))].join('');
  if (!letters) return '';
  if (letters.length !== 7 || rule.faultOf(letters))
    throw refusal('The first Bee needs seven different letters, A to Z, the key letter first.');
  if (!new RegExp(`^(?=.*${letters[0]})[${letters}]+$`, 'm').test(requiredWords())) {
    throw refusal(
      `The letters of the first Bee, "${letters}", make no everyday word with ${letters[0].toUpperCase()}.`,
    );
  }
  return letters;
}

/** Checks and tidies the fields that were given. An empty one takes that field off. `requiredWords` has a word a line. */
export function checkGift(typed: Partial<Gift>, requiredWords: () => string, edition: Edition = 'en'): Partial<Gift> {
  const rule = beeWordRule(edition);
  return {
    owner: typed.owner && shownText(typed.owner, 'name', GIFT_LIMITS.owner),
    greeting: typed.greeting && shownText(typed.greeting, 'greeting', GIFT_LIMITS.greeting),
    words: typed.words && ownWords(typed.words, rule),
    firstBee: typed.firstBee && firstBee(typed.firstBee, rule, requiredWords),
    firstSettings: typed.firstSettings,
  };
}
