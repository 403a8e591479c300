import { createArcade } from '../../arcade/arcade.ts';
import { Colour } from '../../draw/colours.ts';
import type { Game, Host } from '../../shell/game.ts';

export default function createPongGame(host: Host): Game {
  return createArcade(host, {
    id: 'pong',
    colour: Colour.Sky,
    summary: 'Keep the ball in play.\nOrange ends speed it up.',
    controls: ['X Left', 'A Right'],
    help:
      'X and A, or the joystick, move the paddle. Each return scores 10. You have three lives.\n' +
      'The orange ends angle the ball and speed it up. The blue middle slows it down again.',
    lingerTicks: 30,
  });
}
