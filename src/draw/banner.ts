import type { Screen } from './screen.ts';
import { Align } from './tile.ts';

export const BANNER_HEIGHT = 28;

/** Centres large capitals across the page. It is sent as two lines that overlap, so it takes no heap. */
export function drawBanner(screen: Screen, capitals: string, y: number, colour: number): void {
  const { width, lineHeight } = screen;
  for (let half = 0; half < 2; half++) {
    const top = half * (BANNER_HEIGHT - lineHeight);
    screen
      .line()
      .text(capitals, width >> 1, 5 - top, screen.fonts.large, colour, Align.Centre)
      .show(0, y + top);
  }
}
