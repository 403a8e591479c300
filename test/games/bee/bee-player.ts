import { switchOn } from '../../support/player.ts';

export const BUTTONS = { left: 'x', right: 'a', choose: 'b' };
export const JOYSTICK = { left: 'left', right: 'right', choose: 'press' };

/** `constri`, with the lesson skipped. */
export async function openBee(board, settings, options) {
  const player = await switchOn(board, options);
  if (settings) player.startWith(settings);
  // "Skip the lesson" goes by its place here, as only the mock runtime's labels can be read.
  return player.open('bee', 'constri').pause().tap(player.keysFor('a a a b'));
}

export const fromMenu = (player, label) => player.pause().choose(label);

export function guess(player, ...words) {
  for (const word of words) player.call('guess', word);
  return player;
}

/** The hive's letters and their places, in reading order. They are the largest on the glass. */
export function readHive(player) {
  return [...player.status.letters]
    .map((letter) => ({ letter, ...player.find(letter.toUpperCase()) }))
    .sort((one, other) => (Math.abs(one.y - other.y) > 10 ? one.y - other.y : one.x - other.x));
}

export const hiveOrder = (player) =>
  readHive(player)
    .map(({ letter }) => letter)
    .join('');

/** Returns a function that spells letters by the shortest way round. The cursor must be on the key. */
export function speller(player, { left, right, choose } = BUTTONS) {
  const order = hiveOrder(player);
  let cursor = 3;
  return (letters) => {
    for (const letter of letters) {
      const ahead = (order.indexOf(letter) - cursor + 7) % 7;
      player.tap(ahead <= 3 ? `${right} `.repeat(ahead) : `${left} `.repeat(7 - ahead)).tap(choose);
      cursor = order.indexOf(letter);
    }
    return player;
  };
}
