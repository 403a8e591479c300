import { Sign } from '../../../draw/characters.ts';
import { Colour } from '../../../draw/colours.ts';
import { MARGIN, type Screen } from '../../../draw/screen.ts';
import { Align } from '../../../draw/tile.ts';
import type { Section } from '../../../shell/pager.ts';
import { t } from '../../../text.ts';
import { type HintCounts, hintAxes } from '../rules/hints.ts';
import { inCapitals } from './lettering.ts';

/** First letters down, lengths across. What does not fit goes on over further pages, down and then across. */
export function hintGrid(screen: Screen, title: string, counts: HintCounts, code: string): Section {
  const { width, lineHeight, fonts } = screen;
  const { letters, lengths } = hintAxes(counts, code);
  // The rows overlap in the shared line, so only the last needs its whole height.
  const room = screen.height - 2 * lineHeight;
  const font = room >= (letters.length + 1) * (fonts.body.capHeight + 4) ? fonts.body : fonts.small;
  const rowHeight = Math.max(font.capHeight + 3, Math.min(lineHeight, (room / (letters.length + 1)) | 0));
  const digits = Math.max(2, ...lengths.map((length) => `${counts.grid[length]}`.length)) + 1;
  const digitWidth = screen.measure(Sign.FigureSpace + Sign.FigureSpace, font) >> 1;
  const all = t`All`;
  const left = MARGIN + font.capHeight;
  const columns = (((width - left - MARGIN) / digitWidth - 4) / digits) | 0;
  const pagesDown = Math.ceil((letters.length + 1) / ((room / rowHeight) | 0));
  // Shared out evenly, so that the totals never stand alone.
  const rows = Math.ceil((letters.length + 1) / pagesDown);
  const cell = (count?: number): string => String(count || Sign.FigureDot).padStart(digits, Sign.FigureSpace);

  return {
    title,
    count: pagesDown * Math.ceil(lengths.length / columns),
    draw(page: number): number {
      const shown = lengths.slice(((page / pagesDown) | 0) * columns).slice(0, columns);
      let y = lineHeight;
      function drawRow(label: string, cells: string[], total: string | number, colour: number): void {
        const line = screen.line();
        const top = (rowHeight - font.capHeight) >> 1;
        if (colour === Colour.Honey) line.rect(0, 0, width, rowHeight, Colour.Bar);
        line.text(label, MARGIN, top, font, Colour.Honey).text(cells.join(''), left, top, font, colour);
        line.text(`${total}`, width - MARGIN, top, font, Colour.Honey, Align.Right).show(0, y);
        y += rowHeight;
      }
      drawRow('', shown.map(cell), all, Colour.Honey);
      letters
        .concat('')
        .splice((page % pagesDown) * rows, rows)
        .forEach((letter) => {
          const cells = shown.map((length) => cell(counts.grid[letter + length]));
          if (letter) drawRow(inCapitals(letter), cells, counts.grid[letter], Colour.White);
          else drawRow('=', cells, counts.total, Colour.Honey);
        });
      return y;
    },
  };
}
