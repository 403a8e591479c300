import { narrow } from '../rules/narrowing.ts';
import type { Play } from './play.ts';

/**
 * Counts the answers that fit, into `play.counted`. Each call of the result does so many steps of that, so that even
 * the longest list gives way to keys.
 */
export function startCounting(play: Play): (steps: number) => void {
  const { words, progress } = play.game;
  const narrowing = narrow(words, progress.round);
  return (steps) => {
    while (steps && narrowing.step()) steps--;
    if (steps) play.counted = { guesses: progress.round.guesses, counts: narrowing.counts() };
  };
}
