import { Colour } from '../../draw/colours.ts';
import type { Screen } from '../../draw/screen.ts';
import type { Tile } from '../../draw/tile.ts';
import type { Box } from './layout.ts';
import { drawSign, type Look, SIGN_SIZE } from './look.ts';
import { Mark } from './rules.ts';

const LEGEND = ['', 'no', 'near', 'right'];

/** Shows a message. With none it shows the legend in high contrast, and otherwise `caption`. */
export function drawStatus(screen: Screen, tile: Tile, box: Box, look: Look, caption: string, message?: string): void {
  const { small, text, body } = screen.fonts;
  tile.clear(Colour.Black);
  if (message) {
    const font = [body, text].find((larger) => tile.measure(message, larger) < box.width) || small;
    tile.centre(message, font, Colour.Honey);
  } else if (look.signs) {
    for (let mark = Mark.Exact, x = 4; mark; mark--, x += (box.width * 3) >> 3) {
      const colour = mark === Mark.Absent ? Colour.White : look.grounds[mark];
      drawSign(tile, mark, x, (box.height - SIGN_SIZE) >> 1, colour);
      tile.write(LEGEND[mark], x + SIGN_SIZE + 3, small, colour);
    }
  } else {
    tile.centre(caption, small, screen.muted);
  }
  tile.show(box.x, box.y);
}
