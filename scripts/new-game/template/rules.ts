import type { Random } from '../../../src/random.ts';

/** The field is this many units across and down on every screen, so the game is the same on every board. */
export const FIELD = 1024;
export const POT_REACH = 96;
const POT_SPEED = 20;

export interface State {
  pot: number;
  dropX: number;
  dropY: number;
  score: number;
  lives: number;
  over: boolean;
}

export type Event = 'caught' | 'missed' | undefined;

export function createState(random: Random): State {
  return { pot: FIELD / 2, dropX: random.below(FIELD), dropY: 0, score: 0, lives: 3, over: false };
}

/** One tick, of which there are 60 a second. `way` is -1, 0 or 1. */
export function step(state: State, way: number, random: Random): Event {
  const pot = state.pot + way * POT_SPEED;
  if (pot >= 0 && pot <= FIELD) state.pot = pot;
  state.dropY += 10 + (state.score >> 4);
  if (state.dropY <= FIELD) return undefined;

  const isCaught = Math.abs(state.dropX - state.pot) <= POT_REACH;
  if (isCaught) state.score += 10;
  else state.lives--;
  state.over = !state.lives;
  state.dropX = random.below(FIELD);
  state.dropY = 0;
  return isCaught ? 'caught' : 'missed';
}
