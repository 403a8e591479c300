import type { Chip } from './chip.ts';
import { intercept } from './intercept.ts';

const IO_BANK = 0x40014;
const WAKE_ENABLE_REGISTERS = 0x160;
const CRYSTAL = 0x40024;
const DORMANT_REGISTER = 0x08;
const SLEEP_WORD = 0x636f6d61;

/** Dormant sleep: the crystal, and with it every clock, stops until a chosen pin changes. */
export class Dormancy {
  asleep = false;
  /** Four event bits a pin, eight pins a register. */
  readonly #wakeEvents = new Uint32Array(4);

  constructor(chip: Chip) {
    const registerAt = (offset: number): number => (offset - WAKE_ENABLE_REGISTERS) / 4;
    intercept(chip.peripherals[IO_BANK], {
      read: (offset, original) => this.#wakeEvents[registerAt(offset)] ?? original(),
      write: (offset, value, original) => {
        if (registerAt(offset) in this.#wakeEvents) this.#wakeEvents[registerAt(offset)] = value;
        else original();
      },
    });
    intercept(chip.peripherals[CRYSTAL], {
      write: (offset, value, original) => {
        if (offset !== DORMANT_REGISTER || value !== SLEEP_WORD) return original();
        this.asleep = true;
        chip.endRun();
      },
    });
  }

  eventsOf(pin: number): number {
    return (this.#wakeEvents[pin >> 3] >> ((pin & 7) * 4)) & 0xf;
  }
}
