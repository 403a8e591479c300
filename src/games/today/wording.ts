import { dateOf } from '../../daily/dates.ts';
import { t } from '../../text.ts';

export interface DateWords {
  weekday: string;
  /** From the longest wording to the shortest, a line each. */
  withYear: string;
  withWeekday: string;
}

export function wordsFor(day: number): DateWords {
  const time = dateOf(day);
  const [date, year, index] = [time.getUTCDate(), time.getUTCFullYear(), time.getUTCMonth()];
  const weekday = t.list('Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday')[
    time.getUTCDay()
  ];
  // Translators: as they stand in a date.
  const month = t
    .context('a month')
    .list(
      'January',
      'February',
      'March',
      'April',
      'May',
      'June',
      'July',
      'August',
      'September',
      'October',
      'November',
      'December',
    )[index];
  const short = t
    .context('a month, short')
    .list('Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec')[index];
  return {
    weekday,
    // Translators: a date, as your language writes it.
    withYear: t`${date} ${month} ${year}\n${date} ${short} ${year}`,
    // Translators: a date with its weekday, in ever shorter wordings.
    withWeekday: t`${weekday} ${date} ${month}\n${weekday} ${date} ${short}\n${date} ${month}\n${date} ${short}`,
  };
}
