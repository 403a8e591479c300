import { Colour } from '../../../draw/colours.ts';
import { fitting } from '../../../draw/fitting.ts';
import type { Screen } from '../../../draw/screen.ts';
import { Align } from '../../../draw/tile.ts';
import { EDITION } from '../../../edition.ts';
import type { Host } from '../../../shell/game.ts';
import { hasShortLabels } from '../../../shell/labels/room.ts';
import { t } from '../../../text.ts';
import type { SavedGame } from '../rules/progress.ts';
import { Mark, type Round, Size, score, stateOf } from '../rules/rules.ts';
import type { Grid } from './grid.ts';
import { type Box, boxOf, centredIn, clearAround, type Layout } from './layout.ts';
import type { Look } from './look.ts';

const HEADLINE_HEIGHT = 22;
const ANSWER_HEIGHT = 30;

/** The last row, where the board has no room for it. */
export function drawLastRow(screen: Screen, { status, cellWidth, cellHeight }: Layout, grid: Grid, round: Round): void {
  const row = Size.Guesses - 1;
  const guess = round.guesses[row];
  const marks = guess ? score(guess, round.answer) : [];
  for (let column = 0; column < Size.Word; column++)
    grid.drawCell(row, column, (guess || round.typed).charAt(column), marks[column] || Mark.Unknown);
  clearAround(screen, status, boxOf(status.x + cellWidth, status.y, Size.Word * cellWidth, cellHeight));
}

/** The answer, in place of the keyboard. */
export function drawOutcome(host: Host, panel: Box, look: Look, { words, progress: { round } }: SavedGame): void {
  const { screen } = host;
  const { body, heading, large } = screen.fonts;
  const box = centredIn(panel, panel.width, HEADLINE_HEIGHT + ANSWER_HEIGHT);
  const { x, y, width } = box;
  const won = stateOf(round) === 'won';
  const praise = t.list('Genius!', 'Magnificent!\nWon!', 'Impressive!\nWon!', 'Splendid!', 'Great!', 'Phew!');
  const headline = fitting(screen, won ? praise[round.guesses.length - 1] : t`The word was\nIt was`, width - 1);
  const font = screen.measure(round.answer, large) < width ? large : heading;
  const colour = won ? look.grounds[Mark.Exact] : Colour.Honey;
  host.hints({
    y: hasShortLabels(host) ? t`Stats` : t`Stats|Menu`,
    b: t.context('puzzle')`Next`,
    x: EDITION === 'en' && words.code === 'en' ? t.untranslated`Define` : '',
    a: round.guesses.length ? t`Review` : '',
  });
  screen.paint(x, y, width, HEADLINE_HEIGHT, Colour.Black, (tile) => tile.centre(headline, body, Colour.White));
  screen.paint(x, y + HEADLINE_HEIGHT, width, ANSWER_HEIGHT, Colour.Black, (tile) =>
    tile.text(round.answer, width >> 1, large.above + 1, font, colour, Align.Centre),
  );
  clearAround(screen, panel, box);
}
