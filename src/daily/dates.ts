import { refusal } from '../refusal.ts';
import { t } from '../text.ts';

/** A day is a whole number, which counts from 1 January 2026. */
export const enum Day {
  First = 0,
  /** 1 January 2027, when the daily puzzles began. */
  Launch = 365,
  /** 31 December 2099. */
  Last = 27_027,
}

const DAY_MS = 86_400_000;
const EPOCH_MS = 1_767_225_600_000;

/** Read it with `getUTCDate` and the like. */
export const dateOf = (day: number): Date => new Date(EPOCH_MS + day * DAY_MS);

/** Such as `2027-03-14`. */
export const dateText = (day: number): string => dateOf(day).toISOString().slice(0, 10);

/** Whether a game's argument is meant as a date, and not as a puzzle's letters or number. */
export const looksLikeDate = (text?: string): text is string =>
  !!text && text.indexOf('-') > 0 && parseInt(text, 10) >= 0;

export function parseDate(text: string): number {
  const [year, month, date] = text.split('-').map(Number);
  const day = (Date.UTC(year, month - 1, date) - EPOCH_MS) / DAY_MS;
  // A date that does not exist, such as 30 February, rolls over into another.
  if (!(day >= Day.First && day <= Day.Last && dateText(day) === text))
    throw refusal(t.untranslated`A date is year-month-day, such as 2027-03-14, from 2026 to 2099.`);
  return day;
}
