import type { Random } from '../../random.ts';

/** The court is the same on every screen. The ball is a point in it, and meets the paddle where `y` is `Size`. */
export const enum Court {
  Size = 4096,
  Floor = 4608,
}

/** Distances from the paddle's centre, and how far it moves in a tick. */
export const enum Paddle {
  Middle = 170,
  Reach = 480,
  /** The nearest its centre comes to a wall. */
  Stop = 456,
  Speed = 72,
  /** The first ticks of a move are slow, so that a tap can aim. */
  Acceleration = 18,
}

/** Up or down the court, in a tick. */
export const enum Speed {
  Base = 68,
  Gain = 16,
  Top = 148,
}

export const enum Event {
  None,
  Wall,
  Return,
  Miss,
}

export interface Pong {
  x: number;
  y: number;
  dx: number;
  dy: number;
  paddle: number;
  paddleSpeed: number;
  /** Ticks until the ball leaves the paddle. */
  serveIn: number;
  score: number;
  lives: number;
  over: boolean;
}

const SERVE_TICKS = 60;
const POINTS = 10;

export function createPong(): Pong {
  const paddle = Court.Size / 2;
  return {
    serveIn: 1,
    over: false,
    lives: 3,
    score: 0,
    paddleSpeed: 0,
    paddle,
    dx: 0,
    dy: 0,
    x: paddle,
    y: Court.Size,
  };
}

function movePaddle(pong: Pong, way: number): void {
  const last = pong.paddleSpeed * way;
  const speed = way * (last < 0 ? Paddle.Acceleration : last < Paddle.Speed ? last + Paddle.Acceleration : last);
  const to = pong.paddle + speed;
  pong.paddleSpeed = speed;
  pong.paddle = to < Paddle.Stop ? Paddle.Stop : to > Court.Size - Paddle.Stop ? Court.Size - Paddle.Stop : to;
}

/** The slant varies, so that no rally repeats itself. */
function sendAtBaseSpeed(pong: Pong, rightwards: boolean, random: Random): void {
  const slant = 20 + random.below(28);
  pong.dx = rightwards ? slant : -slant;
  pong.dy = -Speed.Base;
}

function meetPaddle(pong: Pong, random: Random): Event {
  const offset = pong.x - pong.paddle;
  const distance = offset < 0 ? -offset : offset;
  if (distance > Paddle.Reach) return Event.None;
  if (distance <= Paddle.Middle) {
    sendAtBaseSpeed(pong, pong.dx > 0, random);
  } else {
    const speed = pong.dy < Speed.Top ? pong.dy + Speed.Gain : Speed.Top;
    const slant = (speed * (distance + 512)) >> 10;
    pong.dx = offset < 0 ? -slant : slant;
    pong.dy = -speed;
  }
  pong.y = Court.Size;
  pong.score += POINTS;
  return Event.Return;
}

/** A missed ball drops past the paddle, which stands still meanwhile so that the two never overlap. */
function fall(pong: Pong): Event {
  const x = pong.x + pong.dx;
  const isClear = pong.x < pong.paddle ? x < pong.paddle - Paddle.Reach : x > pong.paddle + Paddle.Reach;
  if (isClear && x >= 0 && x <= Court.Size) pong.x = x;
  if (pong.y + pong.dy <= Court.Floor) {
    pong.y += pong.dy;
    return Event.None;
  }
  if (--pong.lives) {
    pong.serveIn = SERVE_TICKS;
    pong.x = pong.paddle;
    pong.y = Court.Size;
    pong.dy = 0;
  } else pong.over = true;
  return Event.Miss;
}

/** One tick. `way` is -1, 0 or 1. */
export function step(pong: Pong, way: number, random: Random): Event {
  let y = pong.y;
  if (y > Court.Size) return fall(pong);
  if (way) movePaddle(pong, way);
  else pong.paddleSpeed = 0;
  if (pong.serveIn) {
    pong.x = pong.paddle;
    if (!--pong.serveIn) sendAtBaseSpeed(pong, random.below(2) > 0, random);
    return Event.None;
  }
  // The ball stops at what it meets and turns once on each axis, so it can neither pass through nor stick.
  let event = Event.None;
  let x = pong.x + pong.dx;
  y += pong.dy;
  if (x < 0 || x > Court.Size) {
    x = x < 0 ? 0 : Court.Size;
    pong.dx = -pong.dx;
    event = Event.Wall;
  }
  if (y < 0) {
    y = 0;
    pong.dy = -pong.dy;
    event = Event.Wall;
  }
  pong.x = x;
  pong.y = y;
  return (y > Court.Size && meetPaddle(pong, random)) || event;
}
