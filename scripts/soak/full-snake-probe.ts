import type prepareRounds from '../../src/games/snake/round.lazy.ts';
import { createSnake } from '../../src/games/snake/rules.ts';
import { feed } from '../bench/long-snake.ts';

/** Runs on the board, and starts Snake one apple short of a full board. */
export default function startFull(prepare: typeof prepareRounds): typeof prepareRounds {
  return (host) =>
    prepare(host, (columns, rows, random) => feed(createSnake(columns, rows, random), columns * rows - 1, random));
}
