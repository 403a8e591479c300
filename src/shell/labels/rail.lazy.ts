import { Colour } from '../../draw/colours.ts';
import type { Screen } from '../../draw/screen.ts';
import { Align } from '../../draw/tile.ts';
import { t } from '../../text.ts';
import { badgeSide, drawBadge, type Label } from './label.ts';

/** A button's label in the column beside the page. */
export function drawInRail(screen: Screen, label: Label, tap: string, hold: string): void {
  const { width, height } = label;
  const font = screen.fonts.small;
  const pitch = font.capHeight + 3;
  const rows = ((height + 1) / pitch) | 0;
  const fitsBeside = (text: string): boolean => font.capHeight + 7 + screen.measure(text, font) < width;
  let lines = (tap ? [tap] : []).concat(hold ? [t`hold:`, hold] : []);
  // Where rows are few, the first line stands beside the badge. If they are still too few, it is the tap that gives way.
  if (hold && lines.length - +fitsBeside(lines[0]) >= rows) lines = lines.slice(-2);
  const colourOf = (line: string): number => (line === tap ? Colour.White : Colour.Honey);
  const beside = ((lines.length >= rows || height < 2 * pitch + 4) && lines.shift()) || '';
  const y = (height - (lines.length + 1) * pitch + 3) >> 1;
  const x = (beside ? width - font.capHeight - 7 - screen.measure(beside, font) : width) >> 1;
  screen.paint(label.x, label.y, width, height, Colour.Bar, (cell) => {
    drawBadge(cell, font, label.mark, x, y, beside ? Align.Left : Align.Centre);
    if (beside) cell.text(beside, x + badgeSide(font, y) + 3, y, font, colourOf(beside));
    lines.forEach((line, at) => {
      const top = y + (at + 1) * pitch + 1;
      cell.text(line, width >> 1, top, font, colourOf(line), Align.Centre);
    });
  });
}
