import { setOf } from './letter-set.ts';

export const enum Limit {
  Letters = 7,
  Shortest = 4,
  Longest = 15,
  /** The size of a generated Bee. One played by its code may have any. */
  FewestWords = 20,
  MostWords = 80,
}

export const PANGRAM_POINTS = 7;
export const BUZZWORD_POINTS = 10;

export const lengthPoints = (length: number): number => (length === Limit.Shortest ? 1 : length);

/** For a word made of the puzzle's letters. */
export const isPangram = (word: string, code: string): boolean =>
  word.length >= Limit.Letters && setOf(word) === setOf(code);

export function pointsOf(word: string, code: string, buzzword: string): number {
  return lengthPoints(word.length) + (word === buzzword ? BUZZWORD_POINTS : isPangram(word, code) ? PANGRAM_POINTS : 0);
}

export const RANK_NAMES = 'Beginner,Good Start,Moving Up,Good,Solid,Nice,Great,Amazing,Genius,Queen Bee'.split(',');
const RANK_PERCENTS = [0, 2, 5, 8, 15, 25, 40, 50, 70, 100];

export const pointsForRank = (rank: number, points: number): number => ((points * RANK_PERCENTS[rank] + 50) / 100) | 0;

/** An index into `RANK_NAMES`. No points is Beginner, even in a puzzle so small that 2% rounds to none. */
export function rankOf(score: number, points: number): number {
  let rank = 0;
  while (score && rank < RANK_PERCENTS.length - 1 && score >= pointsForRank(rank + 1, points)) rank++;
  return rank;
}

export type Verdict =
  | 'found'
  | 'pangram'
  | 'buzzword'
  | 'bonus'
  | 'already found'
  | 'too short'
  | 'wrong letters'
  | 'missing key letter'
  | 'not a word';

/** The verdict on a word that the letters alone rule out. */
export function faultOf(word: string, code: string): Verdict | undefined {
  if (word.length < Limit.Shortest) return 'too short';
  if (word.length > Limit.Longest) return 'not a word';
  for (let index = word.length; index--; ) if (code.indexOf(word[index]) < 0) return 'wrong letters';
  return word.indexOf(code[0]) < 0 ? 'missing key letter' : undefined;
}

/** What a player is told. */
export function describe(verdict: Verdict, points: number): string {
  if (verdict === 'bonus') return 'Bonus word!';
  const text = verdict[0].toUpperCase() + verdict.slice(1);
  return points ? `${text}! +${points}` : text;
}
