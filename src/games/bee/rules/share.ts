import { languageName } from '../../../languages.ts';
import type { Status } from './status.ts';

const SQUARES = 10;

/** How far she is in a Bee, to send to someone. It gives no word away. */
export function resultText({
  language,
  date,
  letters,
  practice,
  rank,
  score,
  found,
  bonus,
  total,
  pangrams,
}: Status): string {
  const title = [
    'Hivecade Bee',
    language !== 'en' && languageName(language),
    date ?? letters.toUpperCase(),
    practice && '(practice)',
  ];
  const filled = Math.floor((SQUARES * found.length) / total);
  const counts = [
    `${found.length} of ${total} words`,
    bonus.length && `${bonus.length} bonus`,
    pangrams && `${pangrams} ${pangrams === 1 ? 'pangram' : 'pangrams'}`,
  ];
  return [
    title.filter(Boolean).join(' '),
    `${rank}, ${score} ${score === 1 ? 'point' : 'points'}`,
    '🟨'.repeat(filled) + '⬛'.repeat(SQUARES - filled),
    counts.filter(Boolean).join(', '),
  ].join('\n');
}
