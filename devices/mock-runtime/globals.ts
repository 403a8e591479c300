import type { Modules, Rp2, Runtime } from '../kaluma/runtime.ts';
import { ADC_STEPS } from '../virtual/wiring.ts';
import { decodeBase64, encodeBase64 } from './base64.ts';
import type { Hardware } from './hardware.ts';
import { printValue } from './print-value.ts';
import type { Timers } from './timers.ts';

/** Code takes no device time here, so a loop that waits on the clock needs each look at it to take some. */
const CLOCK_READ_MICROS = 10;
const ANALOG_READ_MICROS = 1000;
export const HEAP_BYTES = 180 * 1024;

export interface Surroundings {
  hardware: Hardware;
  modules: Modules;
  timers: Timers;
  buzzer?: number;
  freeHeap?: number;
  entropy(): number;
  adcReading(pin: number): number;
  print(text: string): void;
}

/** Kaluma's global functions and objects, for one start of the program. */
export function createGlobals(surroundings: Surroundings): Runtime {
  const { hardware, modules, timers, buzzer, freeHeap = HEAP_BYTES, entropy, adcReading, print } = surroundings;
  const { pins, pio } = hardware;
  const micros = (): number => {
    hardware.micros += CLOCK_READ_MICROS;
    return hardware.micros;
  };
  const rp2: Rp2 = {
    ...pio.bindings(),
    dormant: (wakePins, events) => hardware.fallDormant(new Map(wakePins.map((pin, at) => [pin, events[at]]))),
    randomBigInt: () => [0, 1, 2, 3].reduce((bits) => (bits << 32n) | BigInt(entropy()), 0n),
  };
  return {
    require(name) {
      if (!Object.hasOwn(modules, name)) throw new Error(`Failed to load module: ${name}`);
      return modules[name];
    },
    process: {
      version: '1.2.1',
      binding: (name) => ({ ...modules, rp2 })[name],
      memoryUsage: () => ({ heapTotal: HEAP_BYTES, heapUsed: HEAP_BYTES - freeHeap }),
    },
    board: buzzer === undefined ? { name: 'pico' } : { name: 'pico', BUZZER: buzzer },
    console: {
      log: (...values: unknown[]) =>
        print(values.map((value) => (typeof value === 'string' ? value : printValue(value, 2))).join(' ')),
    },
    pinMode(pin, mode) {
      pio.catchUp();
      pins.setMode(pin, mode);
      hardware.watchResetPin();
    },
    digitalRead: (pin) => pins.read(pin),
    digitalWrite(pin, level) {
      if (typeof level !== 'number') throw new TypeError('"value" argument must be a number');
      pins.write(pin, level);
      hardware.watchResetPin();
    },
    analogRead(pin) {
      hardware.micros += ANALOG_READ_MICROS;
      return adcReading(pin) / ADC_STEPS;
    },
    tone(pin, hertz) {
      pins.setUpPwm(pin, hertz, 0.5);
      pins.runPwm(pin, true);
    },
    noTone: (pin) => pins.runPwm(pin, false),
    millis: () => Math.floor(micros() / 1000),
    micros,
    delay(ms) {
      // The firmware arms it only to restart, and then waits for ever.
      if (hardware.watchdogArmed) throw new Error('The watchdog restarts the chip');
      hardware.micros += Math.max(0, Math.trunc(ms)) * 1000;
    },
    setInterval: (callback, ms) => timers.add(callback, ms, Math.floor(hardware.micros / 1000)),
    clearInterval: (id) => timers.remove(id),
    atob: decodeBase64 as Runtime['atob'],
    btoa: encodeBase64 as Runtime['btoa'],
  };
}
