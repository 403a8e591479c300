import { kaluma, type Rp2 } from './runtime.ts';

const FALLING = 4;
const RISING = 8;

/** Dormant sleep stops USB, so it is only for battery power, and plugging in ends it. Returns whether it slept. */
export function hibernate(rp2: Rp2, usbPin: number, keyPins: number[]): boolean {
  if (kaluma.digitalRead(usbPin)) return false;
  rp2.dormant(keyPins.concat(usbPin), keyPins.map(() => FALLING).concat(RISING));
  return true;
}
