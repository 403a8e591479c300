import { languageName } from '../../../languages.ts';
import { refusal } from '../../../refusal.ts';
import { Size } from './rules.ts';
import type { Status } from './status.ts';

const SQUARES: Record<string, string> = { '■': '🟩', '□': '🟨', '×': '⬛' };
const CONTRAST_SQUARES = { ...SQUARES, '■': '🟧', '□': '🟦' };

/** A finished round as coloured squares, which give no letter away. */
export function resultGrid({ state, language, number, hard, practice, contrast, marks }: Status): string {
  if (state !== 'won' && state !== 'lost') throw refusal('Finish the Wordle first: there is no result yet.');
  const title = ['Hivecade Wordle', languageName(language), number && `#${number}`, practice && '(practice)']
    .filter(Boolean)
    .join(' ');
  const squares: Record<string, string> = contrast ? CONTRAST_SQUARES : SQUARES;
  const rows = marks.map((row) => [...row].map((mark) => squares[mark]).join(''));
  return [`${title} ${state === 'won' ? marks.length : 'X'}/${Size.Guesses}${hard ? '*' : ''}`, ...rows].join('\n');
}
