import { barHeight } from '../../../src/arcade/score-bar.ts';
import { Colour } from '../../../src/draw/colours.ts';
import type { Screen } from '../../../src/draw/screen.ts';
import { POT_REACH, type State } from './rules.ts';

const DROP = 8;
const POT_HEIGHT = 10;

export interface View {
  /** Draws everything below the score bar. */
  draw(): void;
  /** Draws only what has moved. */
  update(): void;
}

/** Shifting by 10 divides by `FIELD`, which the board does far more slowly. */
const toPixels = (units: number, span: number): number => (units * span) >> 10;

export function createView(screen: Screen, state: State): View {
  const { fill, fullWidth, fullHeight } = screen;
  const top = barHeight(fullHeight);
  const potY = fullHeight - POT_HEIGHT;
  const potWidth = toPixels(2 * POT_REACH, fullWidth) - 2 * DROP;
  const spanX = fullWidth - potWidth;
  const spanY = potY - top - DROP;
  const drop = screen.sprite(DROP, DROP).rect(0, 0, DROP, DROP, Colour.Honey, DROP / 2);
  const pot = screen.sprite(potWidth, POT_HEIGHT).rect(0, -4, potWidth, POT_HEIGHT + 4, Colour.Orange, 4);
  let dropX = 0;
  let dropY = top;
  let potX = 0;

  function drawPot(): void {
    fill(potX, potY, potWidth, POT_HEIGHT, Colour.Black);
    potX = toPixels(state.pot, spanX);
    pot.show(potX, potY);
  }

  function update(): void {
    fill(dropX, dropY, DROP, DROP, Colour.Black);
    dropX = toPixels(state.dropX, spanX) + ((potWidth - DROP) >> 1);
    dropY = toPixels(state.dropY, spanY) + top;
    drop.show(dropX, dropY);
    if (potX !== toPixels(state.pot, spanX)) drawPot();
  }

  return {
    update,
    draw(): void {
      fill(0, top, fullWidth, fullHeight - top, Colour.Black);
      drawPot();
      update();
    },
  };
}
