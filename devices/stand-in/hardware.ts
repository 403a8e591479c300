import type { Board } from '../boards/board.ts';
import { St7789 } from '../desktop/st7789.ts';
import { wakes } from '../desktop/wiring.ts';
import { Pins, withBit } from './pins.ts';
import { Pio } from './pio.ts';

/** What outlives `.load` but not a power cycle. */
export class Hardware {
  /** The chip's clock, which stands still while it is dormant. */
  micros = 0;
  sleptMicros = 0;
  /** The GPIO events that end the present dormant sleep, by pin. */
  wakeEvents?: Map<number, number>;
  readonly pins = new Pins();
  readonly pio = new Pio(
    () => this.micros,
    () => this.pins.inputs,
  );
  readonly panel: St7789;
  readonly #screen: Board['screen'];
  #inReset = false;

  constructor({ screen }: Board) {
    this.#screen = screen;
    this.panel = new St7789(screen, () => this.now);
  }

  get now(): number {
    return (this.micros + this.sleptMicros) / 1000;
  }

  /** Holds a pin low or high from outside the chip, or lets go of it. */
  hold(pin: number, level: 'low' | 'high' | 'free'): void {
    const { pins } = this;
    const before = pins.read(pin);
    this.pio.catchUp();
    pins.heldLow = withBit(pins.heldLow, pin, level === 'low');
    pins.heldHigh = withBit(pins.heldHigh, pin, level === 'high');
    const after = pins.read(pin);
    if (after !== before && wakes(this.wakeEvents?.get(pin) ?? 0, after === 1)) this.wakeEvents = undefined;
  }

  /** To be called after an output changes. */
  watchResetPin(): void {
    const inReset = this.#screen.reset !== undefined && this.pins.levelOf(this.#screen.reset) === 0;
    if (this.#inReset && !inReset) this.panel.hardReset();
    this.#inReset = inReset;
  }

  sendSpi(bus: number, bytes: Uint8Array, count: number): void {
    const { spi, cs, dc } = this.#screen;
    if (bus !== spi || this.#inReset || this.pins.levelOf(cs) !== 0) return;
    this.panel.receive(bytes, this.pins.levelOf(dc) === 1, count);
  }
}
