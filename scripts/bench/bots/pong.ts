import { Colour } from '../../../src/draw/colours.ts';
import { BALL_COLOURS } from '../../../src/games/pong/view.ts';
import { type Bot, centreOf, type Point, towards } from './bot.ts';

/** Follows the ball a little ahead, so it hits with every part of the paddle. */
export function pongBot(): Bot {
  let last: Point | undefined;
  return (sight) => {
    const [ballPixels, paddlePixels] = [sight.find(...new Set(BALL_COLOURS)), sight.find(Colour.Sky)];
    if (!ballPixels.length || !paddlePixels.length) return [];
    const ball = centreOf(ballPixels);
    const lead = 3 * (ball.x - (last ?? ball).x);
    last = ball;
    return towards(centreOf(paddlePixels).x, ball.x + lead, 6);
  };
}
