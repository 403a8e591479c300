import { createArcade } from '../../arcade/arcade.ts';
import { Colour } from '../../draw/colours.ts';
import type { Game, Host } from '../../shell/game.ts';

export default function createInvadersGame(host: Host): Game {
  return createArcade(host, {
    id: 'invaders',
    colour: Colour.Orange,
    summary: 'Stop the aliens landing.\nHide under the shields.',
    controls: ['X Left', 'A Right', 'B Fire'],
    help:
      'X and A, or the joystick, move the cannon. B or Y fires; hold it to keep firing.\n' +
      'Aliens score 10 to 40, and the bonus ship up to 300. A bomb takes one of three lives. A landing ends the game.',
    lingerTicks: 60,
  });
}
