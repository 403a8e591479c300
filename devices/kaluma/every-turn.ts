import { kaluma } from './runtime.ts';

/**
 * Calls `work` on every turn of the event loop, and returns the timer's id.
 *
 * `.load` frees nothing that a timer's callback can reach, and any JavaScript function reaches the whole program. Our
 * fonts would stay in the C heap, and the next start would run it into the stack. So the callback is a native function
 * that finds `work` by name: the getter of `process.stdout`, which reads `require('stream').__stdout`.
 */
export function everyTurn(work: () => void): number {
  const { process } = kaluma;
  const { stdout } = process;
  Object.defineProperty(kaluma.require('stream'), '__stdout', {
    get(): object {
      work();
      return stdout;
    },
  });
  // An interval of 0 never fires in a burst after a stall.
  return kaluma.setInterval((Object.getOwnPropertyDescriptor(process, 'stdout') as { get(): void }).get, 0);
}
