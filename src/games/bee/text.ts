// What the handheld and the terminal both say. Where a text has several lines, each is a shorter way to say the first.
import type { Row } from '../../shell/pager.ts';
import { t } from '../../text.ts';
import type { Bee } from './rules/bee.ts';
import { type Outcome, Verdict } from './rules/guess.ts';
import { pointsForRank, Rank } from './rules/scoring.ts';
import type { Statistics } from './rules/statistics.ts';

export const rankName = (rank: number): string =>
  t
    .context('a rank')
    .list('Beginner', 'Good Start', 'Moving Up', 'Good', 'Solid', 'Nice', 'Great', 'Amazing', 'Genius', 'Queen Bee')[
    rank
  ];

export const inFull = (wordings: string): string => wordings.split('\n', 1)[0];

export function verdictText({ verdict, points }: Outcome): string {
  if (verdict === Verdict.Found) return t`Found! +${points}`;
  if (verdict === Verdict.Pangram) return t`Pangram! +${points}`;
  if (verdict === Verdict.Buzzword) return t`Buzzword! +${points}`;
  if (verdict === Verdict.BonusPangram) return t`Bonus pangram! +${points}\nPangram! +${points}`;
  if (verdict === Verdict.Bonus) return t`Bonus word! +${points}`;
  // In the order of `Verdict`.
  return t.list(
    'Already found',
    'Too short',
    'Too long',
    'Wrong letters',
    'Missing key letter',
    'Not a word',
    'This Bee has ended\nBee ended',
    'No room for more bonus words\nToo many words',
  )[verdict - Verdict.AlreadyFound];
}

/** Points lead to Genius, but only the required words to Queen Bee. */
export function goalText({ rank, score, points, count, total, ended }: Bee): string {
  const left = total - count;
  if (ended) return t`Answers shown`;
  if (rank === Rank.QueenBee) return left ? t`Queen Bee!` : t`Every word found!\nAll found!`;
  if (rank === Rank.Genius)
    return t.plural(left, '1 word to Queen Bee\n1 word to go', `${left} words to Queen Bee\n${left} words to go`);
  const next = rankName(rank + 1);
  const needed = Math.max(1, pointsForRank(rank + 1, points) - score);
  return t.plural(needed, `1 point to ${next}\n1 to ${next}`, `${needed} points to ${next}\n${needed} to ${next}`);
}

/** For a Bee with no required pangram. A bonus word may still be one, so this must not say that there is none. */
export const noPangramText = (): string => t`Any pangram here is a rare word\nAny pangram is rare\nPangrams are rare`;

export const codeFaultText = (): string =>
  t.untranslated`A Bee's code is seven different letters, key first, such as constri.`;

export const noWordsText = (code: string): string =>
  t.untranslated`No common word can be made from ${code}, with ${code[0]} as key.`;

export const endQuestion = (code: string): string => t`Showing the answers ends ${code}.`;

export function rankRows({ points, total }: Bee): Row[] {
  const rows: Row[] = [];
  for (let rank = 0; rank < Rank.QueenBee; rank++)
    rows.push([rankName(rank), rank && Math.max(1, pointsForRank(rank, points))]);
  return rows.concat([[rankName(Rank.QueenBee), `${total}/${total}`]]);
}

export function statisticsRows({ played, run, bestRun, words, pangrams }: Statistics, longest: string): Row[] {
  return [
    [t`Bees played`, played],
    [t`Genius run`, run],
    [t`Best run`, bestRun],
    [t`Words`, words],
    [t`Pangrams`, pangrams],
    [t`Longest`, longest || '-'],
  ];
}

export const reachedRows = ({ reached }: Statistics): Row[] =>
  reached.map((count, rank): Row => [rankName(rank), count]).reverse();

export const lengthName = (length: number): string => t.list('Short', 'Regular', 'Long')[length];

export const lettersName = (anyLetters: boolean): string => (anyLetters ? t`Any` : t`Classic`);
