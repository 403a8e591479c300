import { dateText } from '../../../daily/dates.ts';
import { fromLetters } from './letters.ts';
import { isOver, marksText, type Round, type State, score, stateOf } from './rules.ts';

/** A round as the REPL and the simulator see it. It holds the answer only once the round is over. */
export interface Status {
  state: State | 'revealing';
  language: string;
  number: number;
  /** Of a daily puzzle. */
  date: string | null;
  hard: boolean;
  practice: boolean;
  /** The board is in the colours of high contrast. */
  contrast?: boolean;
  guesses: string[];
  marks: string[];
  typed: string;
  answer: string | null;
}

export function statusOf(round: Round, language: string): Status {
  const spell = (letters: string): string => fromLetters(letters).toLowerCase();
  return {
    state: stateOf(round),
    language,
    number: round.number,
    date: round.day === undefined ? null : dateText(round.day),
    hard: round.hard,
    practice: !!round.practice,
    guesses: round.guesses.map(spell),
    marks: round.guesses.map((guess) => marksText(score(guess, round.answer))),
    typed: spell(round.typed),
    answer: isOver(round) ? spell(round.answer) : null,
  };
}
