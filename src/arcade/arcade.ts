import type { Gesture, Key } from '../input/keys.ts';
import type { Game, Host, Scene } from '../shell/game.ts';
import { createGameOver } from './game-over.ts';
import { createTitle } from './title.ts';

/** One go at a game, from its first frame to its last. */
export interface Round {
  /** The rules' own state, which the arcade only reads. */
  state: { score: number; over: boolean; won?: boolean };
  /** Draws every pixel of the glass, at the start and after each pause. */
  draw(): void;
  /** Steps the rules once, and draws only what changed. */
  tick(): void;
  input(key: Key, gesture: Gesture): void;
  /** More for `hivecade.status()`. */
  status?(): object;
}

/** The default export of a game's `round.lazy.ts`. It is called once; what it returns, for each round. */
export type RoundFactory = (host: Host) => (best: number) => Round;

export interface ArcadeGame {
  /** The folder's name. In capitals, it heads the title screen. */
  id: string;
  colour: number;
  /** The rules in two short lines, for the title screen. What does not fit is left out. */
  summary: string;
  /** For the title screen: a button's capital, a space, and what it does. */
  controls: string[];
  help: string;
  /** What the game-over screen calls the score. */
  scoreName?: string;
  /** How long the last frame stays, to show what went wrong. */
  lingerTicks?: number;
  /** Y steers, so after a game it restarts like the other directions, and leaves only when held. */
  steersWithY?: boolean;
}

const SAVE_VERSION = 1;
/** Play stands still this long at the start and after a pause, while thumbs find their buttons. */
const GRACE_TICKS = 40;

/** Puts a title screen, a game-over screen and a saved best score around the rounds of `round.lazy.ts`. */
export function createArcade(host: Host, game: ArcadeGame): Game {
  let best = host.saves.load<number>(game.id, SAVE_VERSION) || 0;
  let stage: 'title' | 'play' | 'over' = 'title';
  let current: Round | undefined;
  let newRound: ReturnType<RoundFactory> | undefined;

  function prepare(): ReturnType<RoundFactory> {
    newRound = newRound || host.load<RoundFactory>('round')(host);
    return newRound;
  }

  function play(): void {
    const toBeat = best;
    const round = prepare()(toBeat);
    const { state } = round;
    let linger = game.lingerTicks || 0;
    let grace = 0;
    const scene: Scene = {
      fullScreen: true,
      realtime: true,
      enter(): void {
        grace = GRACE_TICKS;
        round.draw();
      },
      // Every way out of play passes here: the game's end, a pause, and opening another game.
      leave(): void {
        if (state.score <= best) return;
        host.saves.store(game.id, SAVE_VERSION, state.score, `Best ${state.score}`);
        best = state.score;
      },
      input(key: Key, gesture: Gesture): void {
        if (!state.over) round.input(key, gesture);
      },
      tick(): void {
        if (state.over) {
          if (linger--) return;
          stage = 'over';
          host.show(createGameOver(host, game, state, toBeat, play));
        } else if (grace) grace--;
        else round.tick();
      },
    };
    current = round;
    stage = 'play';
    host.show(scene);
  }

  return {
    start(): void {
      stage = 'title';
      current = undefined;
      host.show(createTitle(host, game, () => best, play));
      // The game itself is parsed while the player reads the title.
      host.later(prepare);
    },
    help: () => game.help,
    status: () =>
      Object.assign(
        { stage, best, score: current ? current.state.score : 0 },
        current && current.status && current.status(),
      ),
  };
}
