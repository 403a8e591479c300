import { type Button, type Gesture, isJoystick, type Key } from '../input/keys.ts';
import type { Host } from '../shell/game.ts';

import { t } from '../text.ts';

const JOYSTICK: Key[] = ['up', 'right', 'down', 'left'];

/** Left and right, from X and A or the joystick. */
export interface Steering {
  input(key: Key, gesture: Gesture): void;
  /** -1, 0 or 1 for this tick. A tap that fell between two ticks still counts for one. */
  read(): number;
}

export function createSteering({ held, hasJoystick }: Host): Steering {
  let tapped = 0;
  return {
    input(key: Key, gesture: Gesture): void {
      if (gesture === 'press')
        tapped = key === 'a' || key === 'right' ? 1 : key === 'x' || key === 'left' ? -1 : tapped;
    },
    read(): number {
      // Asking for a key that the board lacks is slow.
      const way =
        tapped || (held.a || (hasJoystick && held.right) ? 1 : 0) - (held.x || (hasJoystick && held.left) ? 1 : 0);
      tapped = 0;
      return way;
    },
  };
}

/** The buttons for up, right, down and left. Y is up, unless the board has it below B. */
export function compassButtons(host: Pick<Host, 'buttonPlace'>): Button[] {
  return host.buttonPlace('y').y > host.buttonPlace('b').y ? ['b', 'a', 'y', 'x'] : ['y', 'a', 'b', 'x'];
}

/** 0 to 3 for up, right, down and left, whether by one of the `compassButtons` or the joystick; else -1. */
export function compassPoint(buttons: Button[], key: Key): number {
  return isJoystick(key) ? JOYSTICK.indexOf(key) : buttons.indexOf(key as Button);
}

/** To follow the sentence of a game's help that names its buttons. */
export const joystickRemark = ({ hasJoystick }: Host): string => (hasJoystick ? ` ${t`The joystick works too.`}` : '');
