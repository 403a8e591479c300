import { Colour } from './colours.ts';
import type { Screen } from './screen.ts';
import { Align } from './tile.ts';

export const BANNER_HEIGHT = 28;

/** Centres large capitals across the page. It is sent in two halves, as one buffer would be too large to be sure of. */
export function drawBanner(screen: Screen, capitals: string, y: number, colour: number, width = screen.width): void {
  const half = BANNER_HEIGHT / 2;
  for (let top = 0; top < BANNER_HEIGHT; top += half) {
    const tile = screen.tile(width, half).clear(Colour.Black);
    tile.text(capitals, width >> 1, 5 - top, screen.fonts.large, colour, Align.Centre).show(0, y + top);
  }
}
