import { foldLetters } from '../../../fold.ts';

/** Inside the Bee a letter is one ASCII character: itself, or for these the codes that follow z. */
export const OWN_LETTERS = 'äöåñü';
export const OWN_CODES = '{|}~\x7f';

/** The letters beyond a to z that a language keeps apart. Other accents are dropped. */
export const ownLettersOf = (language: string): string =>
  language === 'de' ? 'äöü' : language === 'sv' ? 'åäö' : language === 'es' ? 'ñ' : '';

function swap(text: string, from: string, to: string): string {
  for (let at = 0; at < from.length; at++) text = text.split(from[at]).join(to[at]);
  return text;
}

/** Typed text as the Bee holds it. A typed `{` or the like is no letter, and becomes a question mark. */
export function toLetters(text: string, language: string): string {
  const own = ownLettersOf(language);
  const folded = foldLetters(text, own);
  return own ? swap(folded, OWN_CODES + OWN_LETTERS, `?????${OWN_CODES}`) : folded;
}

/** A word or a code as people write it. */
export const fromLetters = (letters: string, language: string): string =>
  ownLettersOf(language) ? swap(letters, OWN_CODES, OWN_LETTERS) : letters;

/** The same in characters that a save's key may have, and back. */
export const toKeyLetters = (letters: string, language: string): string =>
  ownLettersOf(language) ? swap(letters, OWN_CODES, '01234') : letters;

export const fromKeyLetters = (letters: string, language: string): string =>
  ownLettersOf(language) ? swap(letters, '01234', OWN_CODES) : letters;

export const isLetter = (character: string, language: string): boolean =>
  (character >= 'a' && character <= 'z') || ownLettersOf(language).includes(OWN_LETTERS[OWN_CODES.indexOf(character)]);
