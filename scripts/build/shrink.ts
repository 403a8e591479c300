import { minify } from 'terser';

/**
 * Short strings that are built into the runtime. A variable with one of these names needs no heap for it, no search
 * through every known string while parsing, and no text comparison when it is looked up.
 */
const BUILT_IN_NAMES = (
  'E is of id on cs fd fo fs ip ls rm rx tx IN PI abs add all cos exp get has log map max min now pop pow raw set sin ' +
  'tan adc bpp bus cts cwd dir end ext fat irq jmp job key led lfs mac mov net nop off out pin put pwm rtc rts sck scl ' +
  'sda sep uid url vfs acos asin atan bind call cbrt ceil cosh done exec fill find flat from imul join keys name next ' +
  'push race seal sign sinh size some sort sqrt tanh test then trim addr arch base bits body data duty emit feed flow'
).split(' ');

const shrunk = new Map<string, Promise<string>>();

/**
 * Makes a function body cheaper for the board to parse and run.
 * With `folds`, a function with one caller moves into it, and is freed with it: that suits code that starts things up.
 * Remembered, so that a rebuild does only what changed.
 */
export function shrink(body: string, folds = false): Promise<string> {
  const result =
    shrunk.get(body) ??
    minify(body, {
      ecma: 2018,
      toplevel: true,
      parse: { bare_returns: true },
      // A function folded into an inner one would be allocated at every call, and bring on garbage collection.
      compress: { reduce_funcs: folds, passes: 1, keep_fargs: false, pure_getters: true },
      mangle: { nth_identifier: { get: (index: number): string => BUILT_IN_NAMES[index] ?? `v${index}` } },
      format: { ascii_only: true },
    }).then(({ code }) => code as string);
  shrunk.set(body, result);
  return result;
}
