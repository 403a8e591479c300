import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { Emulator } from '../../../devices/emulator/emulator.ts';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { MockHandheld } from '../../../devices/mock-runtime/mock-handheld.ts';
import { bytesOf, panelProgram } from '../virtual/handhelds.ts';

const between = (min, max) => fc.integer({ min, max });
const place = fc.oneof(
  between(-10, 34),
  between(-30, 90).map((thirds) => thirds / 3),
);
const size = between(-2, 36);
const colour = between(-1, 0x10010);
const scale = between(1, 3);
const text = fc.string({ unit: fc.constantFrom(...'abcd\n'), maxLength: 6 });
/** Source for a view that starts one byte into its buffer. */
const view = (length, max) =>
  fc.uint8Array({ minLength: length, maxLength: length, max }).map((bytes) => `view(${bytes})`);
const call = (name, ...parts) => fc.tuple(between(0, 1), ...parts).map(([on, ...list]) => `g[${on}].${name}(${list})`);
const font = fc
  .tuple(between(1, 12), between(1, 5), view(41, 255), view(12, 11))
  .map(
    ([w, h, bits, glyphs]) =>
      `{first:97,last:100,width:${w},height:${h},advanceX:9,advanceY:7,bitmap:${bits},glyphs:${glyphs}}`,
  );
const bitmap = fc
  .tuple(between(1, 16), between(1, 6), view(13, 255))
  .map(([w, h, data]) => `{width:${w},height:${h},data:${data}}`);
const colourBitmap = fc
  .tuple(between(1, 3), between(1, 2), view(13, 255))
  .map(([w, h, data]) => `{width:${w},height:${h},bpp:16,data:${data}}`);
const anyCall = fc.oneof(
  call('fillScreen', colour),
  call('setFillColor', colour),
  call('fillRect', place, place, size, size),
  call('fillRoundRect', place, place, size, size, between(-1, 18)),
  call('fillRoundRect', between(0, 3), between(0, 3), size, size, between(0, 18)),
  call('setFont', font),
  call('setFontColor', colour),
  call('setFontScale', scale, scale),
  call('drawText', place, place, text.map(JSON.stringify)),
  call('measureText', text.map(JSON.stringify)),
  call(
    'drawBitmap',
    place,
    place,
    fc.oneof(bitmap, colourBitmap),
    fc.tuple(colour, scale, scale).map(([c, x, y]) => `{color:${c},scaleX:${x},scaleY:${y}}`),
  ),
);

const PRELUDE = `
  const { BufferedGraphicsContext } = require('graphics');
  const g = [new BufferedGraphicsContext(33, 31, { bpp: 16 }), new BufferedGraphicsContext(17, 9, { bpp: 16 })];
  // The runtime holds no reference to a font's arrays.
  const kept = [];
  const view = (...bytes) => (kept.push(new Uint8Array(bytes)), kept[kept.length - 1].subarray(1));
`;

if (emulatorAvailable('the comparison of graphics with the real runtime')) {
  test('random calls draw and measure as on the real runtime', async () => {
    const fonts = (await fc.sample(font, { seed: 1, numRuns: 2 })).map((source, on) => `g[${on}].setFont(${source})`);
    const calls = await fc.sample(anyCall, { seed: 2, numRuns: 240, unbiased: true });
    const program = bytesOf(`${panelProgram(BOARDS[1])} ${PRELUDE} ${fonts.join(';')};
      const steps = [${calls.map((source) => `() => ${source}`)}];
      const show = () => g.forEach((context) => spi.send(context.buffer));
      globalThis.step = (at) => (command(0x2c), steps.slice(at, at + 30).map((draw) => [draw(), show()][0]))`);
    const [mock, emulator] = [MockHandheld, Emulator].map((Kind) => new Kind({ board: BOARDS[1], program }));
    // The panel collects both buffers after each of 30 calls.
    for (let at = 0; at < calls.length; at += 30) {
      assert.equal(mock.evaluate(`step(${at})`), emulator.evaluate(`step(${at})`));
      const [ours, real] = [mock.panel.pixels(), emulator.panel.pixels()];
      const wrong = ours.findIndex((pixel, index) => pixel !== real[index]);
      assert.is(wrong, -1, calls[at + Math.floor(wrong / (33 * 31 + 17 * 9))]);
    }
    assert.ok(new Set(emulator.panel.pixels()).size > 5);
  });
}

test('text in the built-in font leaves marks, and a character outside a custom font is refused', () => {
  const mock = new MockHandheld({ board: BOARDS[0], program: bytesOf(`${PRELUDE} globalThis.g = g[0]`) });
  assert.ok(mock.evaluate('g.drawText(0, 0, "Flash"), g.buffer.some(Boolean)'));
  mock.evaluate('g.setFont({ first: 97, last: 97, bitmap: g.buffer, glyphs: g.buffer })');
  assert.throws(() => mock.evaluate('g.drawText(0, 0, "b")'), /lacks byte 98/);
});

test.run();
