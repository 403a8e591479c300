import { Colour } from '../../../draw/colours.ts';
import type { Screen } from '../../../draw/screen.ts';
import { TICKS_PER_SECOND } from '../../../shell/game.ts';
import type { Box } from './layout.ts';

const SHOWN_TICKS = 5 * TICKS_PER_SECOND;
/** Any smaller type is thin. */
const SMALLEST_BOLD = 11;

/** A remark in the status line's place, which runs on over what is below if it must. */
export interface Message {
  /** Until it goes by itself, or 0 if there is none. */
  ticks: number;
  say(text: string): void;
  clear(): void;
}

/** `restore` draws again what a message of one line, or of more, has covered. */
export function createMessage(screen: Screen, box: Box, restore: (wasLong: boolean) => void): Message {
  const { x, y, width, height } = box;
  let lines = 0;
  const message: Message = {
    ticks: 0,
    say(text: string): void {
      if (message.ticks && lines > 1) restore(true);
      const { body, small } = screen.fonts;
      const font = screen.measure(text, body) < width || small.capHeight < SMALLEST_BOLD ? body : small;
      lines = 0;
      for (let from = 0; from < text.length; lines++) {
        const line = text.slice(from, screen.lineEnd(text, from, font, width));
        screen.paint(x, y + lines * height, width, height, Colour.Black, (tile) =>
          tile.centre(line, font, Colour.Honey),
        );
        from += line.length + +' \n'.includes(text[from + line.length]);
      }
      message.ticks = SHOWN_TICKS;
    },
    clear(): void {
      message.ticks = 0;
      restore(lines > 1);
    },
  };
  return message;
}
