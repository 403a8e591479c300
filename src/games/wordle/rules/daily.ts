import { Day } from '../../../daily/dates.ts';

/** Every language has more answers than this, so a day has the same number in all of them. The rest are for dealing. */
export const DAILY_CYCLE = 1000;

export const dailyNumber = (day: number): number =>
  ((((day - Day.Launch) % DAILY_CYCLE) + DAILY_CYCLE) % DAILY_CYCLE) + 1;

/** A user's own list may be shorter, and then comes round sooner. */
export const dailyNumberIn = ({ answerCount }: { answerCount: number }, day: number): number =>
  ((dailyNumber(day) - 1) % answerCount) + 1;
