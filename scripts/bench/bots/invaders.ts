import { Colour } from '../../../src/draw/colours.ts';
import { BOMB_COLOUR } from '../../../src/games/invaders/sprites.ts';
import { type Bot, centreOf, type Sight, towards } from './bot.ts';

const ALIEN_COLOURS = [Colour.Green, Colour.Sky, Colour.Honey, Colour.Pink];

function survey(sight: Sight): { cannon: number; targets: number[]; threat?: number } {
  const cannon = centreOf(sight.find(Colour.Blue));
  const reach = sight.width / 16;
  const aliens = sight.find(...ALIEN_COLOURS).filter(({ y }) => y > 32 && y < cannon.y - 8);
  const bombs = sight.find(BOMB_COLOUR).filter(({ x, y }) => Math.abs(x - cannon.x) < reach && y > sight.height * 0.66);
  return { cannon: cannon.x, targets: aliens.map(({ x }) => x), threat: bombs.at(-1)?.x };
}

const dodge = (cannon: number, threat: number, width: number): 'a' | 'x' =>
  cannon < width / 12 || (threat < cannon && cannon < width - width / 12) ? 'a' : 'x';

/** Dodges bombs, and shoots the fleet away from its left side. */
export function invadersBot(): Bot {
  return (sight) => {
    const { cannon, targets, threat } = survey(sight);
    if (threat !== undefined) return [dodge(cannon, threat, sight.width), 'b'];
    return [...towards(cannon, Math.min(...targets, sight.width) + sight.width / 24, 3), 'b'];
  };
}

/** Keeps moving and firing beside the fleet, so that frames are busy while every alien lives. */
export function harmlessInvadersBot(): Bot {
  let glances = 0;
  return (sight) => {
    const { cannon, targets } = survey(sight);
    const edge = Math.min(...targets) - sight.width / 40;
    return cannon < edge ? [glances++ & 2 ? 'a' : 'x', 'b'] : ['x'];
  };
}
