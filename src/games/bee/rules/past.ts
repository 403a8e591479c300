import { PAST_SAVE, pastKey } from './saves.ts';
import type { Session } from './session.ts';

/**
 * The Bees that were played and have left the shelf, so that none counts twice. Each takes four characters: its key
 * letter, and the number of its other six letters among all sets of six. They are spread over several saves, so that a
 * lookup reads little.
 */
const SAVE_COUNT = 8;
const ENTRY_LENGTH = 4;
/** With all saves this full, they hold 22 years of a Bee a day. Then the oldest are forgotten. */
const MOST_ENTRIES = 1024;
/** The digits run from here to `~`, but for the backslash, which JSON would double. Three can number every set. */
const FIRST_DIGIT = 35;
const BACKSLASH = 92;
const BASE = 91;
const LETTER_A = 97;

function entryOf({ language }: Pick<Session, 'language'>, code: string): [key: string, entry: string] {
  let number = 0;
  // The combinatorial number system: the nth letter in order adds its place in the alphabet, choose n.
  code
    .slice(1)
    .split('')
    .sort()
    .forEach((letter, index) => {
      const place = letter.charCodeAt(0) - LETTER_A;
      let ways = 1;
      for (let chosen = 0; chosen <= index; chosen++) ways = (ways * (place - chosen)) / (chosen + 1);
      number += ways;
    });
  let entry = code[0];
  for (let rest = number; entry.length < ENTRY_LENGTH; rest = (rest / BASE) | 0) {
    const digit = FIRST_DIGIT + (rest % BASE);
    entry += String.fromCharCode(digit + +(digit >= BACKSLASH));
  }
  return [pastKey(language, number % SAVE_COUNT), entry];
}

function holds(entries: string, entry: string): boolean {
  let at = entries.indexOf(entry);
  while (at > 0 && at % ENTRY_LENGTH) at = entries.indexOf(entry, at + 1);
  return at >= 0;
}

export function wasPlayed(session: Pick<Session, 'saves' | 'language'>, code: string): boolean {
  const [key, entry] = entryOf(session, code);
  return holds(session.saves.load(key, PAST_SAVE), entry);
}

export function remember(session: Session, code: string): void {
  const [key, entry] = entryOf(session, code);
  const entries = session.saves.load(key, PAST_SAVE);
  if (!holds(entries, entry))
    session.saves.store(key, PAST_SAVE, (entries + entry).slice(-MOST_ENTRIES * ENTRY_LENGTH));
}
