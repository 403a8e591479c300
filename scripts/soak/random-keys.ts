import type { Board } from '../../devices/boards/board.ts';
import type { Handheld } from '../../devices/virtual/handheld.ts';
import { type KeyName, keyPins } from '../../devices/virtual/wiring.ts';
import { LANGUAGE_NAMES } from '../../src/languages.ts';
import type { Random } from '../../src/random.ts';
import { recordText } from '../../src/saves/record.ts';
import { SETTINGS_SAVE, type Settings } from '../../src/shell/settings/settings.ts';
import { pick } from './setup.ts';

/** Keys that go down or up at the same moment. */
export interface KeyEvent {
  keys: KeyName[];
  down: boolean;
  bounces: number;
}

const PAIRS: KeyName[][] = [
  ['y', 'b'],
  ['x', 'a'],
  ['left', 'right'],
  ['up', 'down'],
];

/** Mostly single presses, with chords, opposite directions and keys that overlap. Ends with every key up. */
export function randomKeys(board: Board, random: Random, count: number): KeyEvent[] {
  const keys = Object.keys(keyPins(board)) as KeyName[];
  const pairs = PAIRS.filter(([key]) => keys.includes(key));
  // Y leaves most screens, and B leads deeper.
  const singles = keys.concat('b', 'b', 'a', 'x').filter((key) => keys.includes(key));
  const events: KeyEvent[] = [];
  let held: KeyName[] = [];
  while (events.length < count || held.length) {
    const wanted = random.below(8) ? [pick(random, singles)] : pick(random, pairs);
    const down =
      events.length < count && !wanted.some((key) => held.includes(key)) && !(held.length && random.below(5));
    const changed = down ? wanted : events.length < count && random.below(2) ? [pick(random, held)] : held;
    held = down ? held.concat(changed) : held.filter((key) => !changed.includes(key));
    events.push({ keys: changed, down, bounces: random.below(3) ? 0 : 1 + random.below(4) });
  }
  return events;
}

/** `pass` lets time go by between the bounces. */
export function send(handheld: Handheld, { keys, down, bounces }: KeyEvent, pass: () => void): void {
  for (let flips = 2 * bounces; flips >= 0; flips--) {
    for (const key of keys) handheld.key(key, flips & 1 ? !down : down);
    if (flips) pass();
  }
}

export function randomSettings(random: Random, languages: string[] = Object.keys(LANGUAGE_NAMES)): string {
  const flag = (): boolean => !random.below(2);
  const settings: Settings = {
    brightness: 1 + random.below(5),
    turned: flag(),
    contrast: flag(),
    largeText: flag(),
    holds: !!random.below(4),
    anyLetters: flag(),
    beeLength: random.below(3),
    quickKeys: !random.below(3),
    edition: 'en',
    greeted: 0,
    language: pick(random, languages),
    led: flag(),
    sound: flag(),
    holdMs: pick(random, [350, 500, 750, 1000]),
  };
  return recordText('settings', SETTINGS_SAVE.version, settings);
}
