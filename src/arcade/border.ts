import type { Screen } from '../draw/screen.ts';
import { barHeight } from './score-bar.ts';

/** A rectangle of the glass, in pixels. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Fills `inside` with `ground`, and all else below the score bar with `wall`. */
export function drawBorder(screen: Screen, { x, y, width, height }: Area, wall: number, ground: number): void {
  const { fill, fullWidth, fullHeight } = screen;
  const top = barHeight(fullHeight);
  fill(0, top, fullWidth, y - top, wall);
  fill(0, y, x, height, wall);
  fill(x, y, width, height, ground);
  fill(x + width, y, fullWidth - x - width, height, wall);
  fill(0, y + height, fullWidth, fullHeight - y - height, wall);
}
