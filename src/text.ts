import type { Button, Marks } from './input/keys.ts';

/** A text names a button by its role, such as `{choose}`, and the player reads the mark beside that button. */
export const ROLE_BUTTONS: Record<string, Button> = { choose: 'b', back: 'y', previous: 'x', next: 'a' };

/** Where a value goes in a stored text. Kaluma never draws it, so no font has a letter there. */
export const SLOT = '\r';

let marks: Marks = { a: 'A', b: 'B', x: 'X', y: 'Y' };

export function setMarks(current: Marks): void {
  marks = current;
}

/** What is printed beside the button that now has this role. */
export const markOf = (button: Button): string => marks[button];

export function fillSlots(stored: string, values: unknown[]): string {
  const parts = stored.split(SLOT);
  let text = parts[0];
  for (let index = 1; index < parts.length; index++) text += values[index - 1] + parts[index];
  return text;
}

type Tag = (strings: TemplateStringsArray, ...values: (string | number)[]) => string;

/** @external */
export interface TextTag extends Tag {
  /** t.plural(count, '1 word', `${count} words`). Each language has its own rule for which form a count takes. */
  plural(count: number, one: string, other: string): string;
  /** t.list('Short', 'Regular', 'Long')[length]. Each is translated apart, and together they cost as much as one text. */
  list(...texts: string[]): string[];
  /** t.context('to play on')`Next`, where one English text has two senses. It can also lead to `plural` or `list`. */
  context(sense: string): TextTag;
  /** For what only the REPL or the command prints, and for English-only features. It stays in flash all the same. */
  untranslated: Tag;
  /** For what `halt` shows in the runtime's own font. It is translated, and its accents are dropped. */
  unaccented: Tag;
}

const withMarks = (text: string): string =>
  text.replace(/\{(\w+)\}/g, (whole, role) => (ROLE_BUTTONS[role] ? markOf(ROLE_BUTTONS[role]) : whole));

const english: Tag = (strings, ...values) => fillSlots(withMarks(strings.join(SLOT)), values);

/**
 * Marks what a player reads: t`Hold {choose} to enter ${word}`. Give it whole sentences. The build translates it, moves
 * it to flash, and refuses characters that the fonts lack; a comment before it that starts with "Translators:" goes to
 * them. Call it where the text is used: at a file's top level it would stay in the heap, with stale marks.
 *
 * What follows runs only on a computer, in English.
 */
export const t: TextTag = /* @__PURE__ */ Object.assign(english, {
  plural: (count: number, one: string, other: string): string => withMarks(count === 1 ? one : other),
  list: (...texts: string[]): string[] => texts.map(withMarks),
  context: (): TextTag => t,
  untranslated: english,
  unaccented: english,
});
