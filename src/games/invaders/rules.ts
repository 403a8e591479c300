import type { Random } from '../../random.ts';
import { Alien, Cannon, Event, Field, Flight, NONE, Saucer, Shield } from './field.ts';
import { alienAt, arrive, createFleet, type Fleet, lowestIn, march } from './fleet.ts';
import { createShields, rebuild, type Shields, wear } from './shields.ts';

/** `x` is `NONE` while it is not in flight. */
export interface Missile {
  x: number;
  y: number;
}

export interface Invaders {
  fleet: Fleet;
  shields: Shields;
  /** The player's shot, then the bombs. */
  missiles: Missile[];
  cannon: number;
  /** The alien that moved or arrived in this tick. */
  moved: number;
  /** The alien that is bursting. The fleet waits for it. */
  burst: number;
  burstTicks: number;
  /** Counts down through the wave's title, then through the arrival of each alien. */
  intro: number;
  wreckTicks: number;
  bombIn: number;
  saucer: number;
  saucerWay: number;
  /** Ticks until the saucer comes or, once it is hit, until its bonus fades. */
  saucerTicks: number;
  bonus: number;
  wave: number;
  lives: number;
  score: number;
  over: boolean;
}

const enum Ticks {
  Intro = 80,
  Burst = 7,
  Wreck = 70,
  Bonus = 50,
  Saucer = 900,
}

const BOMBS = 3;
const SAUCER_END = 4 * (Field.Width - Saucer.Width - 1);

export function createInvaders(): Invaders {
  const missiles: Missile[] = [];
  while (missiles.length <= BOMBS) missiles.push({ y: 0, x: NONE });
  // The board finds the last properties fastest, so those of every tick come last.
  return {
    lives: 3,
    score: 0,
    wave: 1,
    bonus: 0,
    saucerWay: 1,
    burst: NONE,
    shields: createShields(),
    over: false,
    saucerTicks: Ticks.Saucer,
    burstTicks: 0,
    intro: Ticks.Intro,
    wreckTicks: 0,
    bombIn: 1,
    saucer: NONE,
    moved: NONE,
    cannon: Field.Width - Cannon.Width,
    missiles,
    fleet: createFleet(),
  };
}

function clearMissiles({ missiles }: Invaders): void {
  for (let index = 0; index <= BOMBS; index++) missiles[index].x = NONE;
}

function introduce(game: Invaders): number {
  const left = --game.intro;
  const shield = Ticks.Intro - 1 - left;
  if (left < Alien.Count) game.moved = arrive(game.fleet, 61 + 4 * Math.min(game.wave, 4));
  return shield < Shield.Count ? rebuild(game.shields, shield) : left === Alien.Count ? Event.Tidied : 0;
}

function endBurst(game: Invaders): Event {
  const { fleet } = game;
  fleet.present[game.burst] = 0;
  game.burst = NONE;
  if (!--fleet.count) {
    clearMissiles(game);
    game.saucer = NONE;
    game.bonus = 0;
    game.saucerTicks = Ticks.Saucer;
    game.intro = Ticks.Intro;
    game.wave++;
  }
  return Event.Tidied;
}

function advance(game: Invaders, fleet: Fleet): number {
  const wasClear = fleet.bottom <= Shield.Top;
  const moved = march(fleet);
  game.moved = moved;
  if (moved === NONE) return Event.Beat;
  if (fleet.bottom <= Shield.Top) return 0;
  game.over = fleet.bottom === Cannon.Top;
  if (game.over) return Event.Wrecked;
  if (!wasClear) return 0;
  // The fleet flattens the shields as it reaches them.
  game.shields.tops.set(game.shields.bottoms);
  return Event.AllShields;
}

/** One bomb in three comes from right above the cannon. */
function dropBomb(game: Invaders, random: Random): void {
  const { fleet, missiles } = game;
  const roll = random.below(3 * Alien.Columns);
  const alien = lowestIn(fleet, (roll < Alien.Columns ? ((game.cannon >> 1) + 3 - fleet.left) >> 3 : roll) & 7);
  game.bombIn = 4;
  if (alien === NONE || alien === game.burst) return;
  const x = fleet.xs[alien] + 2 + (roll & 1);
  let free = 0;
  for (let index = 1; index <= BOMBS; index++) {
    if (missiles[index].x === x) return;
    if (missiles[index].x === NONE) free = index;
  }
  if (!free) return;
  missiles[free].x = x;
  missiles[free].y = fleet.ys[alien] + Alien.Height;
  game.bombIn = Math.max(8, 56 - 10 * game.wave) + roll;
}

function flySaucer(game: Invaders, random: Random): void {
  if (game.saucer !== NONE && !game.bonus) {
    game.saucer += game.saucerWay;
    if (game.saucer > 3 && game.saucer <= SAUCER_END) return;
  } else if (--game.saucerTicks) {
    return;
  } else if (!game.bonus) {
    game.saucerWay = random.below(2) ? 1 : -1;
    game.saucer = game.saucerWay > 0 ? 4 : SAUCER_END;
    return;
  }
  game.saucer = NONE;
  game.bonus = 0;
  game.saucerTicks = Ticks.Saucer;
}

function flyShot(game: Invaders, shot: Missile, random: Random): number {
  const { x } = shot;
  const y = shot.y - Flight.Trail;
  const bottom = y + Flight.Length;
  shot.x = NONE;
  if (y < 0) return 0;
  const worn = bottom > Shield.Top && wear(game.shields, x, y, bottom, false);
  if (worn) return worn;
  const alien = y < game.fleet.bottom ? alienAt(game.fleet, x, y, bottom) : NONE;
  if (alien !== NONE) {
    game.burst = alien;
    game.burstTicks = Ticks.Burst;
    game.score += 10 + 10 * (alien >> 3);
    return Event.Killed;
  }
  if (y < Saucer.Height && game.saucer !== NONE && 4 * x + 4 > game.saucer && 4 * (x - Saucer.Width) < game.saucer) {
    if (game.bonus) return 0;
    game.bonus = 100 + 50 * random.below(5);
    game.score += game.bonus;
    game.saucerTicks = Ticks.Bonus;
    return Event.Bonus;
  }
  shot.x = x;
  shot.y = y;
  return 0;
}

function flyBomb(game: Invaders, bomb: Missile, shot: Missile): number {
  const { x } = bomb;
  // From the fourth wave, bombs fall half as fast again.
  const y = bomb.y + (game.wave > 3 && bomb.y % 3 ? 2 : 1);
  const bottom = y + Flight.Length;
  bomb.x = NONE;
  if (bottom > Shield.Top) {
    if (bottom > Field.Floor) return 0;
    const worn = wear(game.shields, x, y, bottom, true);
    if (worn) return worn;
    if (bottom > Cannon.Top && 2 * x + 2 > game.cannon && 2 * (x - Cannon.Width) < game.cannon) {
      clearMissiles(game);
      game.wreckTicks = Ticks.Wreck;
      if (!--game.lives) game.over = true;
      return Event.Wrecked;
    }
  }
  if (x === shot.x && shot.y < bottom && y < shot.y + Flight.Length) {
    shot.x = NONE;
  } else if (y >= game.fleet.bottom || alienAt(game.fleet, x, y, bottom) === NONE) {
    bomb.x = x;
    bomb.y = y;
  }
  return 0;
}

/**
 * One tick, which returns its events. `way` is -1, 0 or 1. A missile ends as soon as it touches anything, so no two
 * things ever share a pixel.
 */
export function step(game: Invaders, way: number, fires: boolean, random: Random): number {
  game.moved = NONE;
  if (game.wreckTicks) return --game.wreckTicks ? 0 : Event.Tidied;
  if (way) {
    const to = game.cannon + way;
    if (to > 1 && to < 2 * (Field.Width - Cannon.Width) - 1) game.cannon = to;
  }
  if (game.intro) return introduce(game);
  const { missiles } = game;
  const shot = missiles[0];
  let events = 0;
  if (!game.burstTicks) {
    events = advance(game, game.fleet);
    if (fires && shot.x === NONE) {
      shot.x = (game.cannon + Cannon.Width) >> 1;
      shot.y = Cannon.Top - Flight.Length + Flight.Trail;
      events |= Event.Fired;
    }
  } else if (!--game.burstTicks) return endBurst(game);
  if (!--game.bombIn) dropBomb(game, random);
  flySaucer(game, random);
  if (shot.x !== NONE) events |= flyShot(game, shot, random);
  for (let index = 1; index <= BOMBS; index++) {
    const bomb = missiles[index];
    if (bomb.x !== NONE) events |= flyBomb(game, bomb, shot);
  }
  return events;
}
