import { dateText, parseDate } from '../../daily/dates.ts';
import { likelyDay, loadDays, runOf } from '../../daily/days.ts';
import type { Game, Host, MenuItem } from '../../shell/game.ts';
import { t } from '../../text.ts';
import { createDatePicker } from './date-picker.ts';
import { showDay } from './day-menu.lazy.ts';

export default function createToday(host: Host): Game {
  const offered = host.today ?? likelyDay(loadDays(host.saves), host.installed.gift('firstDate'));
  const picker = createDatePicker(host, offered, (day) => {
    host.today = picker.day = day;
    showDay(host, day, showPicker);
  });
  const unread = ['bee', 'wordle'];
  picker.likelyCalls = () => [showDay, host.menu];
  // The first look at a game's daily is the slow one.
  picker.idle = () => unread.length && (host.installed.daily(unread.pop() as string, picker.day) || true);
  const showPicker = (): void => host.show(picker);

  /** For a date that is far out, as with holds off no key repeats. */
  const leap = (label: string, days: number): MenuItem => ({
    label,
    choose(): void {
      picker.moveBy(days);
      showPicker();
    },
  });

  return {
    start(date?: string): void {
      if (date !== undefined) host.today = parseDate(date);
      picker.day = host.today ?? picker.day;
      if (host.today === undefined) showPicker();
      else showDay(host, host.today, showPicker);
    },
    help: () => t`Each date has one Bee and one Wordle, the same for everyone.
The handheld has no clock, so it offers the day after the last one that you played. {previous} and {next} change it, and {choose} agrees. A wrong date does no harm.
A word in either puzzle keeps your run of days going. To make up a missed day, choose its date.`,
    menu: () => [
      leap(t`A month later`, 30),
      leap(t`A month earlier`, -30),
      leap(t`A year later`, 365),
      leap(t`A year earlier`, -365),
    ],
    status: () => ({ date: dateText(picker.day), run: runOf(loadDays(host.saves), picker.day) }),
  };
}
