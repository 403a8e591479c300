import { switchOn } from '../../support/player.ts';

export const BUTTONS = { left: 'x', right: 'a', choose: 'b' };
export const JOYSTICK = { left: 'left', right: 'right', choose: 'press' };

/** `constri`, with the lesson skipped. */
export async function openBee(board, settings, options) {
  const player = await switchOn(board, options);
  if (settings) player.startWith(settings);
  return fromMenu(player.open('bee', 'constri'), 'Skip the lesson');
}

/** Moves a menu's pointer to an item, and chooses it. */
export function choose(player, label) {
  for (let moves = 0; moves < 30; moves++, player.call('press', 'a')) {
    const [item, pointer] = [player.find(label), player.find('}')];
    if (item && pointer && Math.abs(item.y - pointer.y) < 9) return player.tap('b');
  }
  throw new Error(`The menu has no "${label}"`);
}

export const fromMenu = (player, label) => choose(player.pause(), label);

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
