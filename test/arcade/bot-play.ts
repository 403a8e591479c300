import { play } from '../../scripts/bench/bots/bot.ts';
import { botsFor } from '../../scripts/bench/bots/bots.ts';
import { switchOn } from '../support/player.ts';

/** A handheld at the first frame of a game. */
export async function startGame(game, board, options) {
  const player = await switchOn(board, options);
  player.call('seed', 1);
  player.open(game).call('press', 'b');
  return player;
}

export function letBotPlay(player, ms) {
  play(player.handheld, botsFor(player.handheld.board)[player.status.game], ms);
  return player;
}

export function waitFor(player, isThere) {
  for (let waited = 0; !isThere(player.status); waited += 50) {
    if (waited > 60_000) throw new Error(`Stuck at ${JSON.stringify(player.status)}`);
    player.wait(50);
  }
  return player;
}

export const waitForGameOver = (player) => waitFor(player, ({ stage }) => stage === 'over');
