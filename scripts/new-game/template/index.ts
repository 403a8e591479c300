import { createArcade } from '../../../src/arcade/arcade.ts';
import { Colour } from '../../../src/draw/colours.ts';
import type { Game, Host } from '../../../src/shell/game.ts';

export default function createGame(host: Host): Game {
  return createArcade(host, {
    id: 'template',
    colour: Colour.Honey,
    summary: 'Catch the drops of honey.\nThey fall ever faster.',
    controls: ['X Left', 'A Right'],
    help: 'X and A, or the joystick, move the pot. Each drop that you catch scores 10. Miss three and the game ends.',
  });
}
