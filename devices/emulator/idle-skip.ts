import { type Chip, NANOS_PER_MS } from './chip.ts';
import { intercept } from './intercept.ts';

const FIFO_LEVELS_REGISTER = 0x0c;
/** A pass of the main loop that is shorter than this has drawn nothing. */
const IDLE_PASS_NANOS = 0.5 * NANOS_PER_MS;

/** The firmware polls its key FIFO without rest. After an idle pass that finds no key, jump to the next millisecond. */
export function skipIdlePasses(chip: Chip): void {
  let passBegan = 0;
  for (const block of chip.pio) {
    intercept(block, {
      read: (offset, original) => {
        const value = original();
        if (offset !== FIFO_LEVELS_REGISTER) return value;
        const { nanos } = chip.clock;
        if (value === 0 && nanos - passBegan < IDLE_PASS_NANOS) {
          chip.pauseUntil(Math.ceil(nanos / NANOS_PER_MS) * NANOS_PER_MS);
        }
        passBegan = Math.max(nanos, chip.pausedUntil);
        return value;
      },
    });
  }
}
