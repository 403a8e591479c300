import { once } from '../lazy.ts';
import type { Game, Host, Round, RoundFactory, RoundStart } from '../shell/game.ts';
import type { ArcadeGame } from './arcade-game.ts';
import { createGameOver } from './game-over.lazy.ts';
import { createPlay } from './play.lazy.ts';
import { BEST_SAVE } from './saves.ts';
import { createTitle } from './title.ts';

export type { Round, RoundStart };

/** Puts a title screen, a game-over screen and a saved best score around the rounds of `round.lazy.ts`. */
export function createArcade(host: Host, game: ArcadeGame): Game {
  const { savedRound } = game;
  let best = host.saves.load(game.id, BEST_SAVE);
  let stage: 'title' | 'play' | 'over' = 'title';
  let current: Round | undefined;
  const startOfRounds = once(() => (host.installed.rounds() as RoundFactory)(host));

  function play(): void {
    const toBeat = best;
    const round = startOfRounds()(toBeat, (savedRound && savedRound.load()) as never, save);
    const { state } = round;
    function saveBest(): boolean {
      if (state.score <= best) return false;
      host.saves.store(game.id, BEST_SAVE, state.score, `Best ${state.score}`);
      best = state.score;
      return true;
    }
    function save(): void {
      saveBest();
      if (savedRound) savedRound.store(state);
    }
    function end(): void {
      stage = 'over';
      host.show(createGameOver(host, game, state, toBeat, play));
    }
    current = round;
    stage = 'play';
    host.show(createPlay(host, round, { lingerTicks: game.lingerTicks || 0, saveBest, save, end }));
  }

  return {
    start(): void {
      stage = 'title';
      current = undefined;
      // The title comes first even so: a round must not run on with nobody watching.
      const unfinished = !!savedRound && !!savedRound.load();
      host.show(createTitle(host, game, best, unfinished, play));
      // The game itself is parsed while the player reads the title.
      host.later(startOfRounds);
      for (const next of [createPlay, createGameOver, host.reader, host.exit]) host.later(() => host.preload(next));
    },
    help: () => game.help,
    menu: (resume) => (savedRound && stage === 'play' ? [savedRound.restartItem(resume, play)] : []),
    status: () =>
      Object.assign(
        { stage, best, score: current ? current.state.score : 0 },
        current && current.status && current.status(),
      ),
  };
}
