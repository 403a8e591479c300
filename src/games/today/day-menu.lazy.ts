import { hasBit } from '../../bit-text.ts';
import { Day, dateText } from '../../daily/dates.ts';
import { DAYS_KEY, DAYS_SAVE, loadDays, runOf } from '../../daily/days.ts';
import type { Daily, Host, MenuItem } from '../../shell/game.ts';
import { t } from '../../text.ts';
import { wordsFor } from './wording.ts';

/** A day's puzzles, of the games that this handheld has. */
function puzzlesOf(host: Host, day: number): [id: string, title: string, daily: Daily][] {
  const titles = t.list('Bee', 'Wordle');
  return ['bee', 'wordle']
    .map((id, at) => [id, titles[at], host.installed.daily(id, day)] as [string, string, Daily])
    .filter((puzzle) => puzzle[2]);
}

const playItem = (host: Host, day: number, [id, label, { progress }]: [string, string, Daily]): MenuItem => ({
  label,
  value: () => progress || t.context('a puzzle not begun')`New`,
  choose: () => host.open(id, dateText(day)),
});

/** Yesterday's puzzles, to see their answers or to make them up. */
function showYesterday(host: Host, day: number, back: () => void, selected?: number): void {
  const puzzles = puzzlesOf(host, day);
  const answers = puzzles.map(([id, , daily], at) => ({
    label: id === 'bee' ? t`The Bee's answers\nBee answers` : t`Wordle's answer\nWordle answer`,
    choose: () => daily.showAnswers(() => showYesterday(host, day, back, at)),
  }));
  const items = (answers as MenuItem[]).concat(puzzles.map((puzzle) => playItem(host, day, puzzle)));
  host.show(host.menu({ title: wordsFor(day).withWeekday, items, back, selected }));
}

export function showDay(host: Host, day: number, changeDate: () => void): void {
  const days = loadDays(host.saves);
  // This mends a wrong date on which she has played, as tomorrow's offer goes on from here.
  if (days.last !== day && hasBit(days.played, day))
    host.saves.store(DAYS_KEY, DAYS_SAVE, { played: days.played, last: day });
  const run = runOf(days, day);
  const again = (): void => showDay(host, day, changeDate);
  const items = puzzlesOf(host, day).map((puzzle) => playItem(host, day, puzzle));
  if (day > Day.First) items.push({ label: t`Yesterday`, choose: () => showYesterday(host, day - 1, again) });
  items.push({ label: t`Another day`, choose: changeDate });
  const text = run ? t.plural(run, '1 day in a row', `${run} days in a row`) : '';
  host.show(host.menu({ title: wordsFor(day).withWeekday, text, items, back: host.exit }));
}
