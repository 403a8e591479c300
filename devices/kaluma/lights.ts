import type { Light } from '../../src/draw/colours.ts';
import type { Board } from '../boards/board.ts';
import { kaluma } from './runtime.ts';

const HERTZ = 1000;
/** At full power the LED outshines the screen. */
const LED_LEVEL = 0.12;

/** Returns a function that sets a pin's duty, from 0 to 1. */
export function openDimmer(pin: number): (duty: number) => void {
  const pwm = new (kaluma.require('pwm').PWM)(pin, HERTZ, 0);
  return (duty: number): void => {
    // While it runs, `setDuty` waits for the counter to wrap.
    pwm.stop();
    pwm.setDuty(duty);
    pwm.start();
  };
}

export function openLed({ red, green, blue, litWhen }: NonNullable<Board['led']>): (colour: Light) => void {
  // Setting up a pin clears its neighbour's duty, so all are set up before any is used.
  const dimmers = [red, green, blue].map(openDimmer);
  const [dark, lit] = litWhen === 'low' ? [1, 1 - LED_LEVEL] : [0, LED_LEVEL];
  let shown = 7;
  function show(colour: Light): void {
    for (let channel = 0; channel < 3; channel++) {
      if (((colour ^ shown) >> channel) & 1) dimmers[channel]((colour >> channel) & 1 ? lit : dark);
    }
    shown = colour;
  }
  show(0);
  return show;
}
