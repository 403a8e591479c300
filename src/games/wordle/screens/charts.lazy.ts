import { Colour } from '../../../draw/colours.ts';
import { MARGIN } from '../../../draw/screen.ts';
import { Align } from '../../../draw/tile.ts';
import { ownName } from '../../../languages.ts';
import { pager } from '../../../shell/pager.ts';
import { t } from '../../../text.ts';
import { Mark, stateOf } from '../rules/rules.ts';
import { winPercent } from '../rules/statistics.ts';
import type { Play } from './play.ts';

interface Row {
  label: string;
  value: number | string;
  /** Of its bar, from 0 to 1. */
  share?: number;
  colour?: number;
}

interface Section {
  title: string;
  rows: Row[];
}

/** The sections share a page if they all fit. Otherwise each has as many pages as it needs. */
function paginate(sections: Section[], room: number): Section[] {
  const all = ([] as Row[]).concat(...sections.map(({ rows }) => rows));
  if (all.length <= room) return [{ title: sections[0].title, rows: all }];
  const pages: Section[] = [];
  for (const { title, rows } of sections) {
    const count = Math.ceil(rows.length / Math.ceil(rows.length / room));
    for (let at = 0; at < rows.length; at += count) pages.push({ title, rows: rows.slice(at, at + count) });
  }
  return pages;
}

/** `barX` is where the bars start, in heights of a capital. */
function showChart({ host, resume }: Play, sections: Section[], barX: number): void {
  const { screen } = host;
  const { width, lineHeight } = screen;
  const font = screen.fonts.body;
  const { capHeight } = font;
  const lowest = capHeight + font.above;
  const room = screen.height - lineHeight;
  const pages = paginate(sections, (room / lowest) | 0);
  const left = MARGIN + barX * capHeight;
  const longest = width - left - MARGIN - 4.5 * capHeight;

  function draw(rows: Row[]): number {
    const pitch = Math.min(lineHeight, (room / rows.length) | 0);
    // A row may be lower than the shared line, so each is drawn at its foot, and over the top of the one below.
    for (let at = rows.length; at--; ) {
      const { label, value, share, colour } = rows[at];
      // Words in capitals need room above them for accents, and others below for descenders.
      const y = lineHeight - capHeight - (label === label.toUpperCase() ? (pitch - lowest + 1) >> 1 : font.above);
      const line = screen.line().text(label, MARGIN, y, font, Colour.White);
      line.text(`${value}`, width - MARGIN, y, font, colour ? Colour.White : Colour.Honey, Align.Right);
      if (colour) line.rect(left, y + 1, 2 + (((share as number) * longest) | 0), capHeight - 2, colour);
      line.show(0, (at + 1) * pitch);
    }
    return lineHeight + rows.length * pitch;
  }

  host.show(
    pager(
      host,
      pages.map(({ title, rows }) => ({ title, count: 1, draw: () => draw(rows) })),
      resume,
    ),
  );
}

export function showStatistics(play: Play): void {
  const { look } = play.view;
  const { statistics, round } = play.game.progress;
  const most = Math.max(1, ...statistics.wins);
  const latest = stateOf(round) === 'won' && !round.practice ? round.guesses.length : 0;
  const figures = [statistics.played, `${winPercent(statistics)}%`, statistics.streak, statistics.bestStreak];
  const totals = t
    .context('statistics')
    .list('Played', 'Won', 'Streak', 'Best')
    .map((label, at) => ({ label, value: figures[at] }));
  const wins = statistics.wins.map((value, at) => ({
    label: t`In ${at + 1}`,
    value,
    share: value / most,
    colour: at + 1 === latest ? look.grounds[Mark.Exact] : Colour.Grey,
  }));
  const sections = [
    { title: ownName(play.game.words.code), rows: totals },
    { title: t`Wins`, rows: wins },
  ];
  showChart(play, sections, 3);
}

/** Bars are logarithmic: halving the answers always takes off the same length. */
export function showReview(play: Play, counts: number[]): void {
  const { look } = play.view;
  const { round } = play.game.progress;
  const rows = round.guesses.map((label, at) => ({
    label,
    value: counts[at + 1],
    share: Math.log(counts[at + 1] + 1) / Math.log(counts[0] + 1),
    colour: look.grounds[label === round.answer ? Mark.Exact : Mark.Misplaced],
  }));
  showChart(play, [{ title: t`Answers left`, rows }], 5);
}
