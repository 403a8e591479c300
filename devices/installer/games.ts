import type { BoardConsole } from './board-console.ts';

const NOT_GAMES = ['settings', 'launcher'];

/** The ids of the games on a board, if Hivecade is running. Every release lists them when it is asked for one that it lacks. */
export async function installedGames(board: BoardConsole): Promise<string[]> {
  const answer = await board.evaluate<string>("(()=>{try{hivecade.open('?')}catch(e){return e.message}})()");
  const [, ids] = answer.match(/Choose from: (.*)\./) ?? [];
  return ids?.split(', ').filter((id) => !NOT_GAMES.includes(id)) ?? [];
}

/** Those of `games` that a program lacks. Its directory of assets has a title for each of its own. */
export function gamesLackedBy(program: Uint8Array, games: string[]): string[] {
  const text = new TextDecoder().decode(program);
  return games.filter((id) => !text.includes(` ${id}/title:`));
}
