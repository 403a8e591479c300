import type { Progress } from './save.ts';

/** Hard mode is for each round that has no guess yet. One that has begun goes on as it began. */
export function withHardMode(progress: Progress, hard: boolean): Progress {
  const { round } = progress;
  return Object.assign({}, progress, {
    hard,
    round: round.guesses.length ? round : Object.assign({}, round, { hard }),
  });
}
