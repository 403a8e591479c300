import type { Screen } from './screen.ts';

/** Each line of `wordings` is a shorter way to say the first. This gives the longest that fits `width`, or else the last. */
export function fitting(screen: Screen, wordings: string, width: number): string {
  if (wordings.indexOf('\n') < 0) return wordings;
  const lines = wordings.split('\n');
  let index = 0;
  while (lines[index + 1] && screen.measure(lines[index], screen.fonts.body) > width) index++;
  return lines[index];
}
