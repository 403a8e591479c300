import { Sign } from '../draw/characters.ts';
import { Colour } from '../draw/colours.ts';
import { MARGIN, type Screen } from '../draw/screen.ts';
import { commandOf, type Gesture, type Key, stepOf } from '../input/keys.ts';
import type { Host, Scene } from './game.ts';
import { drawTitle } from './title.ts';

/** Draws up to `lines` wrapped lines below the title. Returns where the text and the drawing stopped. */
export function drawText(screen: Screen, text: string, from: number, lines: number): { next: number; y: number } {
  const font = screen.fonts.text;
  let y = screen.lineHeight;
  let next = from;
  for (let line = 0; line < lines && next < text.length; line++) {
    const end = screen.lineEnd(text, next, font, screen.width - 2 * MARGIN);
    screen.line().write(text.slice(next, end), MARGIN, font, Colour.White).show(0, y);
    next = text[end] <= ' ' ? end + 1 : end;
    y += screen.lineHeight;
  }
  return { next, y };
}

export function createReader(host: Host, title: string, text: string, done: () => void): Scene {
  const { screen } = host;
  const pageStarts = [0];
  let next = 0;

  function enter(): void {
    const first = pageStarts.length === 1;
    const drawn = drawText(
      screen,
      text,
      pageStarts[pageStarts.length - 1],
      ((screen.height / screen.lineHeight) | 0) - 1,
    );
    next = drawn.next;
    screen.clearBelow(drawn.y);
    const more = next < text.length;
    drawTitle(screen, title, more || !first ? `${pageStarts.length}${more ? ` ${Sign.Right}` : ''}` : '');
    host.hints({ y: 'Back', b: more ? 'More' : 'OK', x: first ? '' : Sign.Left, a: more ? Sign.Right : '' });
  }

  return {
    enter,
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      const more = next < text.length;
      const step = command === 'choose' ? 1 : stepOf(command);
      if (command === 'back' || (command === 'choose' && !more)) {
        done();
      } else if (step > 0 && more) {
        pageStarts.push(next);
        enter();
      } else if (step < 0 && pageStarts.length > 1) {
        pageStarts.pop();
        enter();
      }
    },
  };
}
