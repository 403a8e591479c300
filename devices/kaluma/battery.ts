import type { Battery } from '../../src/shell/game.ts';
import type { Board } from '../boards/board.ts';
import { kaluma } from './runtime.ts';

type Wiring = NonNullable<Board['battery']>;

/** A plain Pico has USB's 5 V, less a diode's drop, on the same pin: more than any cell reaches. */
const NO_BATTERY_VOLTS = 4.4;
/** A lithium cell's volts at each tenth of its charge: they stay level for long, then fall fast. */
const DISCHARGE_CURVE = [2.8, 3.6, 3.7, 3.75, 3.79, 3.83, 3.87, 3.92, 3.98, 4.06, 4.2];

export function readBattery({ sense, usb }: Wiring): Battery | undefined {
  const volts = kaluma.analogRead(sense) * 3 * 3.3;
  if (volts > NO_BATTERY_VOLTS || volts < 2) return undefined;
  const above = DISCHARGE_CURVE.findIndex((step) => step > volts);
  const low = DISCHARGE_CURVE[above - 1];
  const tenths = above < 0 ? 10 : above && above - 1 + (volts - low) / (DISCHARGE_CURVE[above] - low);
  return { percent: Math.round(tenths * 10), charging: kaluma.digitalRead(usb) === 1 };
}
