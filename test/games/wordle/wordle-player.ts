import * as assert from 'uvu/assert';
import { fromLetters } from '../../../src/games/wordle/rules/letters.ts';
import { switchOn } from '../../support/player.ts';
import { answersIn, wordsFor } from './words.ts';

export const FLIP_MS = 1500;

export const numberOf = (answer, code = 'en') =>
  answersIn(wordsFor(code)).map(fromLetters).indexOf(answer.toUpperCase()) + 1;

export async function openWordle(board, options) {
  return (await switchOn(board, options)).open('wordle', numberOf('those'));
}

export function guessAll(player, ...words) {
  for (const word of words) {
    player.call('guess', word);
    player.wait(FLIP_MS);
  }
  return player;
}

/** Adds the cursor's letter, and while it is not the wanted one, deletes it and makes the move that `toward` names. */
function spell(player, word, choose, toward) {
  for (const letter of word) {
    for (let tries = 0; ; tries++) {
      const got = player.tap(choose).wait(20).status.typed.at(-1);
      if (got === letter) break;
      assert.ok(tries < 40, `the cursor never reaches the ${letter} of ${word}`);
      player.tap('y').tap(toward(got, letter));
    }
  }
  return player;
}

export const spellWithButtons = (player, word) =>
  spell(player, word, 'b', (got, letter) => (got.localeCompare(letter, 'sv') < 0 ? 'a' : 'x'));

export function spellWithJoystick(player, word, rows = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']) {
  return spell(player, word, 'press', (got, letter) => {
    const [from, to] = [got, letter].map((key) => rows.findIndex((row) => row.includes(key)));
    if (from !== to) return from < to ? 'down' : 'up';
    return rows[to].indexOf(got) < rows[to].indexOf(letter) ? 'right' : 'left';
  });
}
