import { SingleBar } from 'cli-progress';
import type { Report } from '../../devices/installer/report.ts';

const kilobytes = (bytes: number): number => Math.ceil(bytes / 1024);

/** A bar for each transfer, which shows only on a terminal and leaves a line behind. */
export const TERMINAL_REPORT: Report = {
  note: console.log,
  async transfer(label, size, work) {
    // Without `linewrap` the bar switches the terminal's wrapping off, and Ctrl+C would leave it so.
    const bar = new SingleBar({ format: `${label} [{bar}] {value}/{total} KB`, clearOnComplete: true, linewrap: true });
    bar.start(kilobytes(size), 0);
    try {
      await work((bytes) => bar.update(kilobytes(Math.min(bytes, size))));
    } finally {
      bar.stop();
    }
    console.log(`Wrote the ${label} (${kilobytes(size)} KB).`);
  },
};
