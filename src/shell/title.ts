import { Colour } from '../draw/colours.ts';
import { fitting } from '../draw/fitting.ts';
import { MARGIN, type Screen } from '../draw/screen.ts';
import { Align } from '../draw/tile.ts';

/** The first line of a page: its title, in the wording that fits, and at the right a remark such as the page number. */
export function drawTitle(screen: Screen, title: string, remark?: string): void {
  const room = screen.width - 2 * MARGIN - (remark ? screen.measure(remark, screen.fonts.small) + 2 * MARGIN : 0);
  const line = screen.line().write(fitting(screen, title, room), MARGIN, screen.fonts.body, Colour.Honey);
  if (remark) line.write(remark, screen.width - MARGIN, screen.fonts.small, screen.muted, Align.Right);
  line.show(0, 0);
}
