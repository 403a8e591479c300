import type { Board } from '../../devices/boards/board.ts';
import { type KeyName, keyPins } from '../../devices/virtual/wiring.ts';
import { createRandom } from '../../src/random.ts';
import { refusal } from '../../src/refusal.ts';

export interface Press {
  /** As `--keys` takes it. */
  name: string;
  keys: KeyName[];
  ms: number;
}

const TAP_MS = 60;
const HOLD_MS = 600;

function pressesOn(board: Board): Press[] {
  const keys = Object.keys(keyPins(board)) as KeyName[];
  return [
    ...keys.map((key) => ({ name: key, keys: [key], ms: TAP_MS })),
    ...keys.map((key) => ({ name: `hold-${key}`, keys: [key], ms: HOLD_MS })),
    { name: 'pause', keys: ['y', 'b'], ms: HOLD_MS },
  ];
}

export function namedPresses(board: Board, names: string): Press[] {
  const presses = pressesOn(board);
  return (names.toLowerCase().match(/[^\s,]+/g) ?? []).map((name) => {
    const press = presses.find((other) => other.name === name);
    if (press) return press;
    throw refusal(`There is no key "${name}". Choose from ${presses.map((other) => other.name).join(', ')}.`);
  });
}

/** Mostly taps, and the same at every run. */
export function randomPresses(board: Board, count: number): Press[] {
  const random = createRandom(1);
  const presses = pressesOn(board);
  const taps = presses.filter(({ ms }) => ms === TAP_MS);
  return Array.from({ length: count }, () => {
    const choices = random.below(5) ? taps : presses;
    return choices[random.below(choices.length)];
  });
}
