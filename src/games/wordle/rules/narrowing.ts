import { Mark, type Round, Size, score, timesShown } from './rules.ts';
import type { WordList } from './word-list.ts';

const ANSWERS_PER_STEP = 100;
const FIRST_LETTER = 65;
const LETTERS = 31;
const BANNED = 1 << 21;
/** The top bit of each of five four-bit counters. */
const GUARDS = 0x88888;
const TABLES_LENGTH = Size.Word * LETTERS;

/**
 * Scoring every answer would take the board two seconds. Here a word is five table reads and a sum: a letter that
 * cannot be in a place weighs `BANNED`, and a letter of the guess adds one to a counter of its own.
 */
interface Sieve {
  /** One for each place, by a letter's code. No code is below the first letter's, so they overlap there. */
  tables: Int32Array;
  overMinimum: number;
  overMaximum: number;
}

function sieveFor(guess: string, marks: Mark[], tables: Int32Array): Sieve {
  const weights = new Int32Array(LETTERS);
  let overMinimum = 0;
  let overMaximum = 0;
  for (let at = 0; at < Size.Word; at++) {
    const letter = guess[at];
    const counts = guess.indexOf(letter) === at;
    const least = counts ? timesShown(letter, guess, marks) : 0;
    const isAll = counts && guess.split(letter).length - 1 > least;
    if (counts) weights[guess.charCodeAt(at) - FIRST_LETTER] = least ? 1 << (4 * at) : BANNED;
    overMinimum += (8 - least) << (4 * at);
    overMaximum += (7 - (isAll ? least : Size.Word)) << (4 * at);
  }
  for (let at = 0, start = FIRST_LETTER; at < Size.Word; at++, start += LETTERS) {
    const letter = guess.charCodeAt(at) - FIRST_LETTER;
    const isExact = marks[at] === Mark.Exact;
    if (isExact) tables.fill(BANNED, start, start + LETTERS);
    else tables.set(weights, start);
    tables[start + letter] = isExact ? weights[letter] : BANNED;
  }
  return { tables, overMinimum, overMaximum };
}

/** Returns those of `starts` where a word of `bytes` begins that would have given the sieve's guess the same marks. */
function sift({ tables, overMinimum, overMaximum }: Sieve, bytes: Uint8Array, starts: number[]): number[] {
  const fitting: number[] = [];
  for (let index = starts.length; index--; ) {
    const at = starts[index];
    let sum = tables[bytes[at]] + tables[bytes[at + 1] + LETTERS];
    if (sum >= BANNED) continue;
    sum +=
      tables[bytes[at + 2] + 2 * LETTERS] + tables[bytes[at + 3] + 3 * LETTERS] + tables[bytes[at + 4] + 4 * LETTERS];
    if (sum < BANNED && ((sum + overMinimum) & GUARDS) === GUARDS && !((sum + overMaximum) & GUARDS)) fitting.push(at);
  }
  return fitting;
}

export interface Narrowing {
  /** Does a few milliseconds of the work, and returns whether any is left. */
  step(): boolean;
  /** How many answers fit before any guess, and after each. It does whatever work is left. */
  counts(): number[];
}

export function narrow(words: WordList, { guesses, answer }: Round): Narrowing {
  const all = new Int32Array(FIRST_LETTER + guesses.length * TABLES_LENGTH);
  const sieves = guesses.map((guess, row) => sieveFor(guess, score(guess, answer), all.subarray(row * TABLES_LENGTH)));
  const counts = [words.answerCount].concat(guesses.map(() => 0));
  const bytes = new Uint8Array(ANSWERS_PER_STEP * Size.Word);
  const everyStart: number[] = [];
  while (everyStart.length < ANSWERS_PER_STEP) everyStart.push(everyStart.length * Size.Word);
  let done = 0;

  function step(): boolean {
    const left = words.answerCount - done;
    if (left <= 0) return false;
    words.readAnswers(done, bytes);
    done += ANSWERS_PER_STEP;
    let starts = left < ANSWERS_PER_STEP ? everyStart.slice(0, left) : everyStart;
    for (let guess = 0; guess < sieves.length && starts.length; guess++) {
      starts = sift(sieves[guess], bytes, starts);
      counts[guess + 1] += starts.length;
    }
    return true;
  }

  return {
    step,
    counts(): number[] {
      while (step());
      return counts;
    },
  };
}
