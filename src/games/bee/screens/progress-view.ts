import { Colour } from '../../../draw/colours.ts';
import { fitting } from '../../../draw/fitting.ts';
import { MARGIN, type Screen } from '../../../draw/screen.ts';
import { Align } from '../../../draw/tile.ts';
import { t } from '../../../text.ts';
import type { Bee } from '../rules/bee.ts';
import { pointsForRank, Rank } from '../rules/scoring.ts';
import { rankName } from '../text.ts';

export const BAR_HEIGHT = 4;

/** The top line's two texts, made to fit: the rank, and the score with the count of words. */
export function headingOf(screen: Screen, bee: Bee): [name: string, figures: string] {
  const name = bee.practice ? t`Practice` : rankName(bee.rank);
  const room = screen.width - 4 * MARGIN - screen.measure(name, screen.fonts.body);
  const both = `${bee.score}  ${bee.count}/${bee.total}`;
  return [name, fitting(screen, `${t`Score ${both}`}\n${both}\n${bee.score}`, room)];
}

/** The top line, and the bar below it. */
export function drawProgress(screen: Screen, { rank, score, points, count, total }: Bee, heading: string[]): void {
  const { width, fonts } = screen;
  screen
    .line()
    .write(heading[0], MARGIN, fonts.body, Colour.Honey)
    .write(heading[1], width - MARGIN, fonts.body, Colour.White, Align.Right)
    .show(0, 0);

  // Each rank has an equal stretch of the bar, so that early words move it too. The last goes by words.
  const stretch = ((width - 2 * MARGIN + 2) / Rank.QueenBee) | 0;
  const left = (width - stretch * Rank.QueenBee + 2) >> 1;
  const from = pointsForRank(rank, points);
  const part = rank < Rank.Genius ? (score - from) / (pointsForRank(rank + 1, points) - from) : count / total;
  const done = Math.min(stretch * Rank.QueenBee - 2, stretch * rank + ((part > 0 ? part * (stretch - 2) : 0) | 0));
  const bar = screen.tile(width, 1).clear(Colour.Black);
  bar.rect(left, 0, stretch * Rank.QueenBee - 2, 1, Colour.Slate).rect(left, 0, done, 1, Colour.Honey);
  for (let step = 1; step < Rank.QueenBee; step++) bar.rect(left + step * stretch - 2, 0, 2, 1, Colour.Black);
  bar.show(0, screen.lineHeight, BAR_HEIGHT);
}
