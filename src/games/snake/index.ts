import { createArcade } from '../../arcade/arcade.ts';
import { compassButtons } from '../../arcade/controls.ts';
import { Colour } from '../../draw/colours.ts';
import type { Game, Host } from '../../shell/game.ts';

export default function createSnakeGame(host: Host): Game {
  const buttons = compassButtons(host);
  const up = buttons[0].toUpperCase();
  const down = buttons[2].toUpperCase();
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
  });
}
