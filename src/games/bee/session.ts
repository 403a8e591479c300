import { type Bees, openBees } from './bees.ts';
import type { Dictionary } from './dictionary.ts';
import { type Bee, judge, withGuess } from './puzzle.ts';
import { describe, type Verdict } from './rules.ts';

export interface Outcome {
  verdict: Verdict;
  /** The guess added a word. */
  accepted: boolean;
  message: string;
}

export interface Session extends Bees {
  /** Looks a word up ahead of its `guess`, changing nothing. */
  consider(text: string): void;
  guess(text: string): Outcome;
}

/** Adds guessing to a player's Bees. The handheld can show one before it has loaded this. */
export function withGuessing(dictionary: Dictionary, bees: Bees): Session {
  let considered: { text: string; before: Bee; after: Bee; verdict: Verdict } | undefined;

  function consider(text: string): NonNullable<typeof considered> {
    const before = bees.bee;
    if (considered && considered.text === text && considered.before === before) return considered;
    const word = text.trim().toLowerCase();
    const verdict = judge(dictionary, before, word);
    considered = { text, before, after: withGuess(before, word, verdict), verdict };
    return considered;
  }

  function guess(text: string): Outcome {
    const { before, after, verdict } = consider(text);
    considered = undefined;
    if (after !== before) bees.save(after);
    return { verdict, accepted: after !== before, message: describe(verdict, after.score - before.score) };
  }

  return Object.assign(bees, { consider, guess });
}

export function openSession(...opening: Parameters<typeof openBees>): Session {
  return withGuessing(opening[0], openBees(...opening));
}
