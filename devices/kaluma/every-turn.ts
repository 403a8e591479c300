import { kaluma } from './runtime.ts';

/**
 * Calls `work` on every turn of the event loop, and returns the timer's id.
 *
 * `.load` frees nothing that a timer's callback can reach, and any JavaScript function reaches the whole program. Our
 * fonts would stay in the C heap, and the next start would run it into the stack. So the callback is a native function
 * that finds `work` by name: decoding ASCII, which Kaluma does by calling `String.fromCharCode.apply`.
 */
export function everyTurn(work: () => void): number {
  const { fromCharCode } = String;
  const decoder = new TextDecoder('ascii');
  const signal = new Uint8Array(1);
  const apply = (_: unknown, codes: Uint8Array): unknown =>
    codes === signal ? work() : Reflect.apply(fromCharCode, _, codes);
  Object.assign(fromCharCode, { apply });
  // An interval of 0 never fires in a burst after a stall.
  return kaluma.setInterval(decoder.decode.bind(decoder, signal), 0);
}
