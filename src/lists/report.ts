import type { Entry } from './entries.ts';

const SHOWN = 10;

/** A user's text, short and without control characters. */
export const quoted = (text: string): string =>
  `"${text.slice(0, 40).replace(/\s+/g, ' ').replace(/\p{C}/gu, '?')}${text.length > 40 ? '...' : ''}"`;

export const describe = ({ place, text }: Entry): string => `${quoted(text)} (${place.replace(/\p{C}/gu, '?')})`;

/** The first few, and how many more there are. */
export function listed(entries: Entry[]): string {
  const more = entries.length - SHOWN;
  return entries.slice(0, SHOWN).map(describe).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
