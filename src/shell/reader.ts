import { Sign } from '../draw/characters.ts';
import { Colour } from '../draw/colours.ts';
import { MARGIN, type Screen } from '../draw/screen.ts';
import { commandOf, type Gesture, type Key, stepOf } from '../input/keys.ts';
import { t } from '../text.ts';
import type { Host, Scene } from './game.ts';
import { drawTitle } from './title.ts';

/** In characters, on the widest page. */
const LONGEST_LINE = 48;

/** @internal */
interface Wrapped {
  lines: string[];
  /** Where the rest starts. */
  next: number;
}

/** Breaks up to `count` lines off a text. */
export function wrap(screen: Screen, text: string, from: number, count: number): Wrapped {
  const lines: string[] = [];
  let next = from;
  while (lines.length < count && next < text.length) {
    const end = screen.lineEnd(text, next, screen.fonts.text, screen.width - 2 * MARGIN);
    lines.push(text.slice(next, end));
    next = ' \n'.includes(text[end]) ? end + 1 : end;
  }
  return { lines, next };
}

/** Draws them below the title, and returns where they end. */
export function drawLines(screen: Screen, lines: string[]): number {
  const { lineHeight } = screen;
  lines.forEach((line, row) => {
    screen
      .line()
      .write(line, MARGIN, screen.fonts.text, Colour.White)
      .show(0, (row + 1) * lineHeight);
  });
  return (lines.length + 1) * lineHeight;
}

/** With a `back` of its own, `done` leads on to something else. */
export function readerScene(host: Host, title: string, text: string, done: () => void, back = done): Scene {
  const { screen } = host;
  const pageStarts = [0];
  let next = 0;
  let wrapped: Wrapped;
  let wrappedAt = -1;

  /** It keeps the last, so the next page can be broken into lines while she reads this one. */
  function pageAt(start: number): Wrapped {
    if (start === wrappedAt) return wrapped;
    wrapped = wrap(screen, text, start, ((screen.height / screen.lineHeight) | 0) - 1);
    const { lines, next: rest } = wrapped;
    // A last line is never left alone on a page.
    if (rest < text.length && rest + LONGEST_LINE > text.length && wrap(screen, text, rest, 1).next >= text.length)
      wrapped = wrap(screen, text, start, lines.length - 1);
    wrappedAt = start;
    return wrapped;
  }

  function enter(): void {
    const first = pageStarts.length === 1;
    const page = pageAt(pageStarts[pageStarts.length - 1]);
    next = page.next;
    const more = next < text.length;
    drawTitle(screen, title, more || !first ? `${pageStarts.length}${more ? ` ${Sign.Right}` : ''}` : '');
    screen.clearBelow(drawLines(screen, page.lines));
    host.hints({
      y: t`Back`,
      b: more || back !== done ? t`More` : t`OK`,
      x: first ? '' : Sign.Left,
      a: more ? Sign.Right : '',
    });
  }

  return {
    dialog: 'page',
    enter,
    idle(): void {
      if (next < text.length) pageAt(next);
    },
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      const more = next < text.length;
      const step = command === 'choose' ? 1 : stepOf(command);
      if (command === 'back') {
        back();
      } else if (command === 'choose' && !more) {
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
