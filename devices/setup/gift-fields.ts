import type { Gift } from '../../src/gift.ts';
import { byId } from '../browser/dom.ts';
import { checkGift, GIFT_LIMITS } from '../flash-image/gift.ts';
import { beeWords, connectBeeWords, readTypedWords } from './bee-words.ts';
import { loadBeeWords } from './downloads.ts';
import { input } from './elements.ts';
import { checked, showFault } from './faults.ts';
import { chosenEdition } from './language-choice.ts';

export const GIFT_TEXTS = ['owner', 'greeting', 'words', 'firstBee'] as const;
export type GiftTexts = Pick<Gift, (typeof GIFT_TEXTS)[number]>;

const SHOWN = ['owner', 'greeting'] as const;
const BEE_LETTERS = 7;

function tidy(field: keyof GiftTexts, typed: string, requiredWords = ''): string {
  return checkGift({ [field]: typed.trim() }, () => requiredWords, chosenEdition())[field] ?? '';
}

/** The name or the greeting as the handheld will have it, or nothing if it cannot. */
export function shownText(field: (typeof SHOWN)[number]): string {
  const typed = input(field).value;
  const count = (text: string): void => {
    byId(`${field}-count`).textContent = `${[...text].length} of ${GIFT_LIMITS[field]} characters`;
  };
  try {
    const text = tidy(field, typed);
    count(text);
    showFault(field);
    return text;
  } catch (error) {
    count(typed.trim());
    showFault(field, error);
    return '';
  }
}

async function readFirstBee(): Promise<string> {
  const required = input('firstBee').value.trim() && (await loadBeeWords(chosenEdition()));
  // Read again, as she may have typed on meanwhile.
  return tidy('firstBee', input('firstBee').value, required);
}

/** Too few letters are no fault while she is still typing them. */
function followFirstBee(): void {
  const { size } = new Set(input('firstBee').value.toLowerCase().replace(/[\s,]/g, ''));
  byId('firstBee-count').textContent = `${size} of ${BEE_LETTERS} different letters`;
  if (size < BEE_LETTERS) showFault('firstBee');
  else checked('firstBee', readFirstBee);
}

/** For when the fields were filled by the page. */
export function recheckGift(): void {
  SHOWN.forEach(shownText);
  followFirstBee();
  readTypedWords();
}

/** Each field is checked at every key, and not when it is left: a message that came or went then would move her target. */
export function connectGiftFields(): void {
  for (const field of SHOWN) input(field).addEventListener('input', () => shownText(field));
  input('firstBee').addEventListener('input', followFirstBee);
  byId('editions').addEventListener('input', followFirstBee);
  connectBeeWords();
}

/** A field that is wrong says so on the page. */
export async function readGiftTexts(): Promise<GiftTexts> {
  return {
    owner: shownText('owner'),
    greeting: shownText('greeting'),
    words: tidy('words', beeWords()),
    firstBee: (await checked('firstBee', readFirstBee)) ?? '',
  };
}
