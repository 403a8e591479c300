import { Colour } from '../../../draw/colours.ts';
import { MARGIN, type Screen } from '../../../draw/screen.ts';
import type { Bee } from '../rules/bee.ts';
import { inSmallLetters } from './lettering.ts';

/** More text than the largest page has room for. */
const LATEST_LENGTH = 100;

/** The latest finds, the last first, in up to `count` lines of this width. */
export function findLines(screen: Screen, { found }: Bee, width: number, count: number): string[] {
  const words = inSmallLetters(found.slice(-LATEST_LENGTH, -1)).split(' ');
  const lines: string[] = [];
  while (words.length > 1 && lines.length < count) {
    let line = words.pop() as string;
    while (line.length > 7 && screen.measure(line, screen.fonts.text) > width) line = `${line.slice(0, -3)}..`;
    while (
      words.length > 1 &&
      screen.measure(`${line}  ${words[words.length - 1]}`, screen.fonts.text) < width - MARGIN
    )
      line += `  ${words.pop()}`;
    lines.push(line);
  }
  return lines;
}

export function drawFindLines(screen: Screen, lines: string[], x: number, y: number): void {
  const { lineHeight } = screen;
  const width = screen.width - x;
  const font = screen.fonts.text;
  for (let row = 0; row < lines.length; row++, y += lineHeight) {
    screen.paint(x, y, width, lineHeight, Colour.Black, (tile) =>
      x ? tile.write(lines[row], 0, font, screen.muted) : tile.centre(lines[row], font, screen.muted),
    );
  }
  screen.fill(x, y, width, screen.height - y, Colour.Black);
}
