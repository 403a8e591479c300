import { parseDate } from './dates.ts';

/** On a computer: the date by its local calendar, such as `2027-03-14`. Not every browser has Temporal yet. */
export function todaysDate(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = (): number => parseDate(todaysDate());
