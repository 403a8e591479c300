import { t } from '../../../text.ts';

export const enum Size {
  Word = 5,
  Guesses = 6,
}

/** In rising order of what they tell, so the best one known is the greatest. */
export const enum Mark {
  Unknown,
  Absent,
  Misplaced,
  Exact,
}

export interface Round {
  /** The puzzle's number, or 0 for an answer that someone chose. */
  number: number;
  answer: string;
  hard: boolean;
  /** A puzzle that was finished before. It does not count. */
  practice?: boolean;
  /** Of a daily puzzle, as `daily/dates.ts` counts. */
  day?: number;
  gaveUp?: boolean;
  guesses: string[];
  /** The half-typed row. */
  typed: string;
}

/** A front end that flips tiles is also `revealing` for a while after each guess. */
export type State = 'starting' | 'playing' | 'won' | 'lost';

export function stateOf({ guesses, answer, gaveUp }: Round): State {
  if (gaveUp) return 'lost';
  if (!guesses.length) return 'starting';
  return guesses[guesses.length - 1] === answer ? 'won' : guesses.length < Size.Guesses ? 'playing' : 'lost';
}

export const isOver = ({ guesses, answer, gaveUp }: Round): boolean =>
  !!gaveUp || guesses.length >= Size.Guesses || guesses.indexOf(answer) >= 0;

/** Exact matches first, then misplaced letters from left to right, each letter of the answer used once. */
export function score(guess: string, answer: string): Mark[] {
  const marks: Mark[] = [];
  let unused = '';
  for (let at = 0; at < Size.Word; at++) {
    const letter = answer[at];
    marks[at] = guess[at] === letter ? Mark.Exact : Mark.Absent;
    if (marks[at] === Mark.Absent) unused += letter;
  }
  for (let at = 0; at < Size.Word; at++) {
    if (marks[at] === Mark.Exact || unused.indexOf(guess[at]) < 0) continue;
    marks[at] = Mark.Misplaced;
    unused = unused.replace(guess[at], '');
  }
  return marks;
}

export const marksText = (marks: Mark[]): string => marks.map((mark) => ' ×□■'[mark]).join('');

/** Adds a scored guess to the best that is known of each letter. */
export function learn(known: Record<string, Mark>, guess: string, marks: Mark[]): Record<string, Mark> {
  for (let at = 0; at < Size.Word; at++) if (!(known[guess[at]] > marks[at])) known[guess[at]] = marks[at];
  return known;
}

/** How often a scored guess proves that the answer has a letter. */
export function timesShown(letter: string, guess: string, marks: Mark[]): number {
  let times = 0;
  for (let at = guess.indexOf(letter); at >= 0; at = guess.indexOf(letter, at + 1))
    if (marks[at] > Mark.Absent) times++;
  return times;
}

/** Why hard mode forbids a word. Each guess has obeyed the ones before it, so the last one holds every rule. */
export function hardModeFault({ guesses, answer }: Round, word: string): string | undefined {
  const last = guesses[guesses.length - 1];
  if (!last) return undefined;
  const marks = score(last, answer);
  for (let at = 0; at < Size.Word; at++) {
    if (marks[at] === Mark.Exact && word[at] !== last[at]) return t`Letter ${at + 1} must be ${last[at]}`;
  }
  for (let at = 0; at < Size.Word; at++) {
    if (marks[at] !== Mark.Misplaced) continue;
    const times = timesShown(last[at], last, marks);
    if (word.split(last[at]).length <= times)
      return times > 1 ? t`Must use ${last[at]} ${times} times` : t`Must use ${last[at]}`;
  }
  return undefined;
}

export const newRound = (number: number, answer: string, hard: boolean): Round => ({
  number,
  answer,
  hard,
  guesses: [],
  typed: '',
});

export const hintText = (count: number): string => t.plural(count, '1 answer fits', `${count} answers fit`);
