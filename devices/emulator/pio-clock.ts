import { FIFO, type StateMachine } from 'rp2040js';
import type { Chip } from './chip.ts';
import { intercept } from './intercept.ts';

const JOIN_RX_BIT = 31;
const FIFO_DEPTH = 4;

/**
 * Clocks the PIO machines, whose dividers and FIFO joins rp2040js ignores. They only read pins here, so they need to
 * catch up only when the processor looks at them or an input is about to change.
 */
export class PioClock {
  readonly #chip: Chip;
  readonly #machines: StateMachine[];
  /** When each machine's next instruction is due, in nanoseconds. */
  readonly #due: number[];

  constructor(chip: Chip) {
    this.#chip = chip;
    this.#machines = chip.pio.flatMap((block) => block.machines);
    this.#due = this.#machines.map(() => 0);
    for (const block of chip.pio) {
      block.run = () => {};
      intercept(block, {
        read: (_, original) => {
          this.catchUp();
          return original();
        },
        write: (_offset, _value, original) => {
          this.catchUp();
          original();
          block.machines.forEach(applyFifoJoin);
        },
      });
    }
  }

  catchUp(): void {
    const { clock, clkSys } = this.#chip;
    this.#machines.forEach((machine, index) => {
      const cycleNanos = (((machine.clockDivInt || 0x10000) + machine.clockDivFrac / 256) * 1e9) / clkSys;
      while (machine.enabled && this.#due[index] < clock.nanos) {
        const before = machine.cycles;
        machine.step();
        if (machine.waiting) break;
        this.#due[index] += (machine.cycles - before) * cycleNanos;
      }
      this.#due[index] = Math.max(this.#due[index], clock.nanos);
    });
  }
}

/** A change of join also empties the FIFOs, which is how the SDK clears them. */
function applyFifoJoin(machine: StateMachine): void {
  const depth = FIFO_DEPTH << (machine.shiftCtrl >>> JOIN_RX_BIT);
  if (depth === machine.rxFIFO.size) return;
  Object.assign(machine, { rxFIFO: new FIFO(depth) });
  machine.txFIFO.reset();
}
