import { type Bee, isPlayed } from './bee.ts';
import { Rank } from './scoring.ts';

/** A Bee that is taken up again can still join the run of Geniuses, if it is among so many. */
const OPEN_BEES = 30;

/** What the Bees that are not in play add up to. */
export interface Totals {
  /** The highest serial. */
  played: number;
  /** How many stand at each rank. */
  ranks: number[];
  words: number;
  pangrams: number;
  longest: string;
  /** For each of the latest Bees, 1 if it has reached Genius and 0 if not. */
  geniuses: string;
  /** The run that leads up to those, and the best one so far. */
  earlierRun: number;
  bestRun: number;
}

export interface Statistics {
  played: number;
  /** How many Bees reached each rank, or went beyond it. */
  reached: number[];
  run: number;
  bestRun: number;
  words: number;
  pangrams: number;
  longest: string;
}

/** Adds a Bee as it is put away, or with a `sign` of -1 takes it out as it comes back into play. So it counts once. */
export function withBee(before: Totals, bee: Bee, sign: number): Totals {
  if (!isPlayed(bee) || bee.practice) return before;
  const totals = Object.assign({}, before, { ranks: before.ranks.slice() });
  totals.ranks[bee.rank] += sign;
  totals.words += sign * (bee.count + bee.bonus);
  totals.pangrams += sign * bee.pangrams;
  if (bee.longest.length > totals.longest.length) totals.longest = bee.longest;

  let { geniuses } = totals;
  const place = geniuses.length - 1 + bee.serial - totals.played;
  if (place >= 0) geniuses = geniuses.slice(0, place) + +(bee.rank >= Rank.Genius) + geniuses.slice(place + 1);
  if (geniuses.length > OPEN_BEES) {
    totals.earlierRun = +geniuses[0] && totals.earlierRun + 1;
    totals.bestRun = Math.max(totals.bestRun, totals.earlierRun);
  }
  totals.geniuses = geniuses.slice(-OPEN_BEES);
  totals.played = Math.max(totals.played, bee.serial);
  return totals;
}

/** The latest Bee breaks no run while it is still being played. */
export function statisticsOf(others: Totals, bee: Bee): Statistics {
  const { played, ranks, words, pangrams, longest, geniuses, earlierRun, bestRun } = withBee(others, bee, 1);
  const isOpen = bee.serial === played && bee.rank < Rank.Genius && !bee.ended;
  const runs = (isOpen ? geniuses.slice(0, -1) : geniuses).split('0').map((run) => run.length);
  runs[0] += earlierRun;
  return {
    played,
    reached: ranks.map((_, rank) => ranks.slice(rank).reduce((sum, count) => sum + count)),
    run: runs[runs.length - 1],
    bestRun: Math.max(bestRun, ...runs),
    words,
    pangrams,
    longest,
  };
}
