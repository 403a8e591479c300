import { Colour } from '../draw/colours.ts';
import type { Display } from '../draw/graphics.ts';
import type { PageSize, ShellScreen } from '../draw/screen.ts';
import { Align } from '../draw/tile.ts';
import type { Button } from '../input/keys.ts';
import type { Hints } from './game.ts';
import type { Platform } from './platform.ts';

type Layout = Platform['layout'];

const RAIL_WIDTH = 52;

export const isRoomy = (display: { width: number }): boolean => display.width >= 320;

const barHeight = (display: Display): number => (isRoomy(display) ? 20 : 13);

/** What is left between two bars of hints, or beside a rail of them. */
export function pageSize(display: Display, layout: Layout): PageSize {
  return {
    width: display.width - (layout === 'column' ? RAIL_WIDTH : 0),
    height: display.height - (layout === 'corners' ? 2 * barHeight(display) : 0),
    lineHeight: isRoomy(display) ? 22 : display.height < 240 ? 18 : 20,
  };
}

export interface HintBar {
  show(hints: Hints): void;
  /** Places the page between the hints, or over the whole glass. */
  frame(fullScreen?: boolean): void;
  /** Makes the next `show` draw every hint, for a glass that is turned over or not. */
  reset(turned: boolean): void;
  place(button: Button): { x: number; y: number };
}

export function createHintBar(screen: ShellScreen, layout: Layout): HintBar {
  const { surface } = screen;
  const { display } = surface;
  const font = screen.fonts.small;
  const inColumn = layout === 'column';
  const width = inColumn ? RAIL_WIDTH : display.width >> 1;
  const height = inColumn ? display.height >> 2 : barHeight(display);
  const badge = font.capHeight + (height > 13 ? 6 : 2);
  const gap = isRoomy(display) ? 11 : 7;
  const cell = screen.pin(width, height);
  let isTurned = false;
  let order: Button[] = [];
  let names = '';
  let shown: string[] = [];

  const cellX = (slot: number): number => (inColumn ? (isTurned ? 0 : screen.width) : (slot & 1) * width);
  const cellY = (slot: number): number => (inColumn ? slot * height : (slot >> 1) * (display.height - height));

  function draw(slot: number, hint: string): void {
    cell.clear(Colour.Bar);
    if (hint) {
      const bar = hint.indexOf('|');
      const tap = bar < 0 ? hint : hint.slice(0, bar);
      const hold = bar < 0 ? '' : hint.slice(bar + 1);
      const name = names[slot];
      const onRight = !inColumn && (slot & 1) === 1;
      const x = inColumn ? (width - badge) >> 1 : onRight ? width - badge - 2 : 2;
      const y = inColumn ? (hold ? 4 : 14) : (height - badge) >> 1;
      const textY = y + ((badge - font.capHeight) >> 1);
      cell
        .rect(x, y, badge, badge, Colour.Honey, 2)
        .text(name, x + (badge >> 1), textY, font, Colour.Black, Align.Centre);
      if (inColumn) {
        cell.text(tap, width >> 1, y + 18, font, Colour.White, Align.Centre);
        if (hold) cell.text('hold:', width >> 1, y + 31, font, screen.muted, Align.Centre);
        if (hold) cell.text(hold, width >> 1, y + 42, font, screen.muted, Align.Centre);
      } else {
        const tapWidth = onRight || hold ? cell.measure(tap, font) : 0;
        const tapX = onRight ? x - 4 - tapWidth : x + badge + 4;
        cell.text(tap, tapX, textY, font, Colour.White);
        if (hold) {
          const holdX = onRight ? tapX - gap : tapX + tapWidth + gap;
          cell.text(`hold: ${hold}`, holdX, textY, font, screen.muted, onRight ? Align.Right : Align.Left);
        }
      }
    }
    display.blit(cellX(slot), cellY(slot), width, height, cell.pixels);
  }

  return {
    reset(turned: boolean): void {
      isTurned = turned;
      // At the corners the keys trade roles when the glass turns, so the roles keep their places.
      order = (inColumn ? (turned ? 'yxba' : 'abxy') : 'ybxa').split('') as Button[];
      names = inColumn ? order.join('').toUpperCase() : turned ? 'AXBY' : 'YBXA';
      shown = [];
    },
    place(button: Button): { x: number; y: number } {
      const slot = order.indexOf(button);
      if (inColumn) return { x: isTurned ? 0 : display.width, y: cellY(slot) + (height >> 1) };
      return { x: (slot & 1) * display.width, y: (slot >> 1) * display.height };
    },
    frame(fullScreen?: boolean): void {
      surface.left = !fullScreen && inColumn && isTurned ? RAIL_WIDTH : 0;
      surface.top = !fullScreen && !inColumn ? height : 0;
      if (fullScreen) shown = [];
    },
    show(hints: Hints): void {
      for (let slot = 0; slot < 4; slot++) {
        const hint = hints[order[slot]] || '';
        if (hint !== shown[slot]) draw(slot, hint);
        shown[slot] = hint;
      }
    },
  };
}
