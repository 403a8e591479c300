import { BufferedGraphics } from '../../devices/mock-runtime/graphics.ts';
import { Command, St7789 } from '../../devices/virtual/st7789.ts';
import type { NativeFont } from '../../src/draw/graphics.ts';
import type { Edition } from '../../src/edition.ts';
import { fromEditionCodes } from '../build/font-codes.ts';
import { loadFonts } from '../build/fonts.ts';

/** For each pixel of a tile, the number of the text that inked it and the colour that it gave. */
interface Marks {
  numbers: Uint16Array;
  colours: Uint16Array;
}

export interface TextWatch extends Disposable {
  /** What is wrong with the texts on that panel now. */
  faultsOn(panel: St7789): string[];
}

const WIDEST_TEXT = 1024;
const QUICK_CODE = /^[ABXY]{2}$/;

/** Puts `wrapper` in a method's place until `stack` is disposed. */
function intercept<Target, Name extends keyof Target>(
  stack: DisposableStack,
  target: Target,
  name: Name,
  wrapper: (original: Target[Name]) => Target[Name] & ThisType<Target>,
): void {
  const original = target[name];
  target[name] = wrapper(original);
  stack.defer(() => Object.assign(target as object, { [name]: original }));
}

/**
 * Finds texts that are clipped, drawn over or touching on the mock runtime, however their screen came to be drawn. Each
 * panel gets a twin, which is sent the same commands but, for each pixel, the number of the text that inked it.
 */
export function watchTexts(edition: Edition): TextWatch {
  const stack = new DisposableStack();
  const { drawText, setFont } = BufferedGraphics.prototype;
  const edges = loadFonts(edition).flatMap((font) => font.edges ?? []);
  /** By number, from 1, with how many pixels each has when it is whole. */
  const texts = [{ text: '', ink: 0 }];
  const numbers = new Map<string, number>();
  const marks = new WeakMap<ArrayBufferLike, Marks>();
  const twins = new WeakMap<St7789, St7789>();
  let font: NativeFont | undefined;

  function numberOf(text: string, font: NativeFont): number {
    return numbers.getOrInsertComputed(`${font.height} ${text}`, () => {
      const whole = new BufferedGraphics(WIDEST_TEXT, font.height * text.split('\n').length, { font });
      setFont.call(whole, font);
      drawText.call(whole, 0, 0, text);
      const ink = new Uint16Array(whole.buffer.buffer).filter(Boolean).length;
      return texts.push({ text: fromEditionCodes(text, edition), ink }) - 1;
    });
  }

  function numbered(bytes: Uint8Array): Uint8Array {
    const sent = new Uint8Array(bytes.length);
    const mark = marks.get(bytes.buffer);
    if (!mark) return sent;
    const { numbers, colours } = mark;
    const pixels = new Uint16Array(bytes.buffer);
    for (let at = 0; at < pixels.length; at++) {
      if (!numbers[at] || pixels[at] !== colours[at]) continue;
      sent[2 * at] = numbers[at] >> 8;
      sent[2 * at + 1] = numbers[at];
    }
    return sent;
  }

  intercept(
    stack,
    BufferedGraphics.prototype,
    'setFont',
    () =>
      function (this: BufferedGraphics, current) {
        // A smooth font's edges lie under its ink.
        font = edges.some(({ bitmap }) => !Buffer.compare(bitmap, current.bitmap)) ? undefined : current;
        setFont.call(this, current);
      },
  );
  intercept(
    stack,
    BufferedGraphics.prototype,
    'fillScreen',
    (fillScreen) =>
      function (this: BufferedGraphics, colour) {
        marks.delete(this.buffer.buffer);
        fillScreen.call(this, colour);
      },
  );
  intercept(
    stack,
    BufferedGraphics.prototype,
    'drawText',
    () =>
      function (this: BufferedGraphics, x, y, text) {
        // Single letters are cut on purpose, as when a tile flips.
        // The quick keys' codes come out of a cache of cells, where their ink cannot be followed.
        if (!font || text.trim().length < 2 || QUICK_CODE.test(text)) return drawText.call(this, x, y, text);
        const pixels = new Uint16Array(this.buffer.buffer);
        const before = pixels.slice();
        drawText.call(this, x, y, text);
        const number = numberOf(text, font);
        const mark = marks.getOrInsertComputed(pixels.buffer, () => ({
          numbers: new Uint16Array(pixels.length),
          colours: before.slice(),
        }));
        for (let at = 0; at < pixels.length; at++) {
          if (pixels[at] === before[at]) continue;
          mark.numbers[at] = number;
          mark.colours[at] = pixels[at];
        }
      },
  );
  const RAM_WRITES = [Command.RAMWR, Command.RAMWRC];
  const commands = new WeakMap<St7789, number>();
  intercept(
    stack,
    St7789.prototype,
    'receive',
    (receive) =>
      function (this: St7789, bytes, isData, count) {
        const twin = twins.getOrInsertComputed(this, () => new St7789(this, () => 0));
        if (!isData) commands.set(this, bytes[bytes.length - 1]);
        receive.call(
          twin,
          isData && RAM_WRITES.includes(commands.get(this) as number) ? numbered(bytes) : bytes,
          isData,
          count,
        );
        receive.call(this, bytes, isData, count);
      },
  );

  function faultsOn(panel: St7789): string[] {
    const glass = twins.get(panel)?.pixels() ?? new Uint16Array();
    const seen = new Map<number, number>();
    const faults = new Set<string>();
    for (let at = 0; at < glass.length; at++) {
      const number = glass[at];
      if (!number) continue;
      seen.set(number, (seen.get(number) ?? 0) + 1);
      for (const other of [(at + 1) % panel.width && glass[at + 1], glass[at + panel.width]]) {
        if (other && other !== number)
          faults.add(`"${texts[Math.min(number, other)].text}" touches "${texts[Math.max(number, other)].text}"`);
      }
    }
    // The same text may stand in several places.
    for (const number of seen.keys())
      if (texts[number].text.includes('\n')) faults.add(`${JSON.stringify(texts[number].text)} must be one line here`);
    for (const [number, count] of seen)
      if (count % texts[number].ink) faults.add(`"${texts[number].text}" is clipped or covered`);
    return [...faults];
  }

  return { faultsOn, [Symbol.dispose]: () => stack.dispose() };
}
