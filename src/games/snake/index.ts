import { createArcade } from '../../arcade/arcade.ts';
import { compassButtons } from '../../arcade/controls.ts';
import { Colour } from '../../draw/colours.ts';
import type { Game, Host } from '../../shell/game.ts';
import { layoutOf } from './layout.ts';
import { createRound } from './round.ts';
import { createSnake } from './rules.ts';
import { createView, type View } from './view.ts';

export default function createSnakeGame(host: Host): Game {
  const { screen } = host;
  const layout = layoutOf(screen.fullWidth, screen.fullHeight);
  const buttons = compassButtons(host);
  const up = buttons[0].toUpperCase();
  const down = buttons[2].toUpperCase();
  let made: View | undefined;
  function view(): View {
    made = made || createView(screen, layout);
    return made;
  }
  host.later(view);

  return createArcade(host, {
    id: 'snake',
    colour: Colour.Green,
    summary: 'Eat apples to grow.\nAvoid walls and yourself.',
    controls: ['X Left', 'A Right', `${up} Up`, `${down} Down`],
    help:
      `X is left, A right, ${up} up and ${down} down; or use the joystick. An apple scores 10 and adds a cell.\n` +
      'A wall or your own body ends the game. Fill the whole board to win.',
    lingerTicks: 24,
    steersWithY: true,
    newRound: (best) => createRound(host, view(), createSnake(layout.columns, layout.rows, host.random), best),
  });
}
