import { Colour } from '../draw/colours.ts';
import { MARGIN, type Screen } from '../draw/screen.ts';
import { Align } from '../draw/tile.ts';

/** The first line of a page: its title, and at the right a remark such as the page number. */
export function drawTitle(screen: Screen, title: string, remark?: string): void {
  const line = screen.line().write(title, MARGIN, screen.fonts.body, Colour.Honey);
  if (remark) line.write(remark, screen.width - MARGIN, screen.fonts.small, screen.muted, Align.Right);
  line.show(0, 0);
}
