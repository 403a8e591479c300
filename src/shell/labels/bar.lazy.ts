import { Colour } from '../../draw/colours.ts';
import type { Screen } from '../../draw/screen.ts';
import { Align } from '../../draw/tile.ts';
import { t } from '../../text.ts';
import { badgeSide, drawBadge, type Label } from './label.ts';

const GAP = 6;

/** A button's label in the bar above or below the page. The badge never moves, so it is drawn only once. */
export function drawInBar(screen: Screen, label: Label, tap: string, hold: string, hasBadge: boolean): void {
  const { width, height } = label;
  const onRight = label.x > 0;
  const font = screen.fonts.small;
  const badgeY = (height - font.capHeight) >> 1;
  // In the tightest bar, this leaves room for the tail of a y.
  const y = badgeY > 1 ? badgeY : 0;
  const inset = 5 + badgeSide(font, badgeY);
  const kept = hasBadge ? inset - 1 : 0;
  let second = hold && t`hold: ${hold}`;
  let secondWidth = hold ? screen.measure(second, font) : 0;
  if (inset + secondWidth > width) {
    second = second.replace(': ', ':');
    secondWidth = screen.measure(second, font);
  }
  let tapWidth = tap && (onRight || hold) ? screen.measure(tap, font) + (hold ? GAP : 0) : 0;
  // A hold must read as one, so it is the tap that gives way.
  if (hold && inset + tapWidth + secondWidth > width) {
    tap = '';
    tapWidth = 0;
  }
  const x = onRight ? width - inset - tapWidth - secondWidth : inset - kept;
  // Only the text's own rows, which on the widest screen just fit in one band.
  const top = hasBadge && y > font.above ? y - font.above : 0;
  const rows = hasBadge && font.ink.height < height - top ? font.ink.height : height - top;
  screen.paint(label.x + (onRight ? 0 : kept), label.y + top, width - kept, rows, Colour.Bar, (cell) => {
    if (!hasBadge)
      drawBadge(cell, font, label.mark, onRight ? width - 2 : 2, badgeY, onRight ? Align.Right : Align.Left);
    cell.text(tap, x, y - top, font, Colour.White);
    if (hold) cell.text(second, x + tapWidth, y - top, font, Colour.Honey);
  });
}
