/** A role, named after the button that has it on a Display Pack: X previous, A next, B choose, Y back. */
export type Button = 'a' | 'b' | 'x' | 'y';
export type Direction = 'up' | 'down' | 'left' | 'right';
/** `press` is the joystick pushed in. */
export type Key = Button | Direction | 'press';

/**
 * A key gives `press`, then either `tap` (let go soon) or `hold` (kept down), and `release` last. `repeat` comes
 * again and again while it is down. With holds turned off there is neither `hold` nor `repeat`.
 */
export type Gesture = 'press' | 'tap' | 'hold' | 'repeat' | 'release';

/** What is printed beside the button that has each role. */
export type Marks = Record<Button, string>;

/** A board's keys, one way up. The build works this out. */
export interface Controls {
  /** The role of each bit of a key edge. */
  roles: Key[];
  marks: Marks;
  /** The buttons by the places of their labels: along the top bar and then the bottom one, or down the rail. */
  order: Button[];
}

export const KEYS: Key[] = ['a', 'b', 'x', 'y', 'up', 'down', 'left', 'right', 'press'];

export const isJoystick = (key: Key): boolean => key.length > 1;

export type Command = 'previous' | 'next' | 'choose' | 'back' | 'up' | 'down';

const COMMANDS: Record<Key, Command> = {
  x: 'previous',
  left: 'previous',
  a: 'next',
  right: 'next',
  b: 'choose',
  press: 'choose',
  y: 'back',
  up: 'up',
  down: 'down',
};

/** The usual meaning of a key. Moves act at once and repeat; B and Y wait, as they may be the start of a pause. */
export function commandOf(key: Key, gesture: Gesture): Command | undefined {
  const command = COMMANDS[key];
  if (command === 'choose' || command === 'back') return gesture === 'tap' || gesture === 'hold' ? command : undefined;
  return gesture === 'press' || gesture === 'repeat' ? command : undefined;
}

/** For a list, where up and down mean the same as previous and next. */
export function stepOf(command: Command | undefined): number {
  return command === 'next' || command === 'down' ? 1 : command === 'previous' || command === 'up' ? -1 : 0;
}
