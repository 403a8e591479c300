import { Sign } from '../draw/characters.ts';
import { Colour } from '../draw/colours.ts';
import { MARGIN, type Screen } from '../draw/screen.ts';
import { Align } from '../draw/tile.ts';
import { commandOf, type Gesture, type Key, stepOf } from '../input/keys.ts';
import { t } from '../text.ts';
import type { Host, MenuItem, Scene } from './game.ts';
import { drawTitle } from './title.ts';

/** A name, and its figure. */
export type Row = [string, string | number];

/** Pages under one title. Each draws from below the title, and returns where it ends. */
export interface Section {
  title: string;
  count: number;
  draw(page: number): number;
}

export const rowsOf = (screen: Screen): number => ((screen.height / screen.lineHeight) | 0) - 1;

/** Names and figures, `columns` of them to a line. In columns, a name has two letters. */
export function table(screen: Screen, title: string, rows: Row[], marked = -1, columns = 1): Section {
  const { lineHeight } = screen;
  const perPage = rowsOf(screen) * columns;
  const width = (screen.width / columns) | 0;
  const font = screen.fonts.body;
  // Only a table's last figure can be too long to stand beside its name.
  const last = rows[rows.length - 1];
  if (columns < 2 && screen.measure(last.join(''), font) > width - 4 * MARGIN)
    rows = rows.slice(0, -1).concat([
      [last[0], ''],
      ['', last[1]],
    ]);
  return {
    title,
    count: Math.ceil(rows.length / perPage),
    draw(page: number): number {
      const end = Math.min(rows.length, (page + 1) * perPage);
      let y = lineHeight;
      for (let index = page * perPage; index < end; y += lineHeight) {
        const line = screen.line();
        for (let x = 0; x + width <= screen.width && index < end; x += width, index++) {
          const isMarked = index === marked;
          const figure = `${rows[index][1]}`;
          if (isMarked) line.clear(Colour.Honey);
          line.write(rows[index][0], x + MARGIN, font, isMarked ? Colour.Black : Colour.White);
          // In columns, a figure stays nearer to its own name than to the next.
          if (columns > 1) line.write(figure, x + 2 * (MARGIN + font.capHeight), font, Colour.Honey);
          else line.write(figure, width - MARGIN, font, isMarked ? Colour.Black : Colour.Honey, Align.Right);
        }
        line.show(0, y);
      }
      return y;
    },
  };
}

/** Pages that turn. Choosing does `action`, or else goes on to the next page and from the last one back. */
export function pager(host: Host, sections: Section[], back: () => void, action?: MenuItem, page = 0): Scene {
  const { screen } = host;
  const count = sections.reduce((sum, section) => sum + section.count, 0);
  function enter(): void {
    let index = 0;
    let within = page;
    while (within >= sections[index].count) within -= sections[index++].count;
    screen.clearBelow(sections[index].draw(within));
    // Last, as a tight page's first row may reach up into it.
    drawTitle(screen, sections[index].title, count > 1 ? `${page + 1}/${count}` : '');
    host.hints({
      y: t`Back`,
      b: action ? action.label : page + 1 < count ? t`More` : t`OK`,
      x: count > 1 ? Sign.Left : '',
      a: count > 1 ? Sign.Right : '',
    });
  }
  return {
    dialog: 'page',
    enter,
    likelyCalls: () => (action && action.calls) || [],
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      if (command === 'choose' && action) {
        action.choose();
      } else if (command === 'back' || (command === 'choose' && page + 1 === count)) {
        back();
      } else if (command && count > 1) {
        page = (page + (stepOf(command) || 1) + count) % count;
        enter();
      }
    },
  };
}
