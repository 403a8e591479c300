import { Sign } from '../../../draw/characters.ts';
import type { Button, Key } from '../../../input/keys.ts';
import type { Hints, Host } from '../../../shell/game.ts';
import { markOf, t } from '../../../text.ts';
import { codesFor } from '../rules/key-codes.ts';
import { Limit } from '../rules/scoring.ts';
import type { Entry } from './play-view.ts';

/** A fixed code of one or two presses for each place of the hive and, without holds, for entering and clearing. */
export interface QuickKeys {
  /** By place, as the marks beside its buttons. */
  marks: string[];
  enterCode: string;
  clearCode: string;
  /** The place that this key completes the code of, or -1. `first` is the key before it, if a code has been begun. */
  placeOf(first: Key | undefined, key: Key): number;
  begins(key: Key): boolean;
  /** The letters that each button leads to, after `firstKey` if there is one. */
  labels(entry: Entry, firstKey?: Key): Hints;
  markOf(key: Key): string;
}

const SIGNS: Partial<Record<Key, string>> = {
  up: Sign.Up,
  down: Sign.Down,
  left: Sign.Left,
  right: Sign.Right,
  press: Sign.Dot,
};

export function createQuickKeys({ keys, settings }: Host, isComb: boolean): QuickKeys {
  const codes = codesFor(keys, settings.holds, isComb);
  const mark = (key: string): string => SIGNS[key as Key] || markOf(key as Button);
  const marks = codes.map((code) => code.split(' ').map(mark).join(''));
  const inWords = (code?: string): string => (code ? t`${code[0]} then ${code[1]}` : '');
  // Pushing the joystick in is the same as B, unless it has a letter of its own.
  const roleOf = (key: Key): Key => (key === 'press' && codes.indexOf(key) < 0 ? 'b' : key);
  const firstKeys = codes.map((code) => code.split(' ', 2)).map(([first, second]) => second && first);

  return {
    marks,
    markOf: mark,
    enterCode: inWords(marks[Limit.Letters]),
    clearCode: inWords(marks[Limit.Letters + 1]),
    placeOf: (first, key) => codes.indexOf(first ? `${first} ${roleOf(key)}` : roleOf(key)),
    begins: (key) => firstKeys.indexOf(key) >= 0,
    labels({ letters, typed }: Entry, firstKey?: Key): Hints {
      const names = letters.split('').concat(typed ? t.list('Enter', 'Clear') : [t`Again`, '']);
      const labels: Hints = {};
      codes.forEach((code, place) => {
        const [first, second] = code.split(' ');
        const button = (firstKey ? first === firstKey && second : first) as Button;
        // A button that leads to no letter may lead to Enter.
        const isShown = firstKey || place < Limit.Letters || (place === Limit.Letters && !labels[button]);
        if (button && isShown) labels[button] = (labels[button] || '') + names[place];
      });
      return labels;
    },
  };
}
