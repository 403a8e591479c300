import { Colour, Light } from '../../draw/colours.ts';
import { Align } from '../../draw/tile.ts';
import type { Gesture, Key } from '../../input/keys.ts';
import { type Host, type Scene, TICKS_PER_SECOND } from '../../shell/game.ts';

const SWATCHES: [string, number, Light][] = [
  ['Red', 0xf800, Light.Red],
  ['Green', 0x07e0, Light.Green],
  ['Blue', 0x001f, Light.Blue],
  ['White', 0xffff, Light.White],
];
const KEYS: Key[] = ['a', 'b', 'x', 'y', 'up', 'down', 'left', 'right', 'press'];

/** Shows a one-pixel border, pure colours with the LED going through them, and each key as it is pressed. */
export function createHardwareTest(host: Host, back: () => void): Scene {
  const { screen } = host;
  const { fullWidth: width, fullHeight: height, fonts } = screen;
  const keys = KEYS.slice(0, host.hasJoystick ? KEYS.length : 4);
  const cellWidth = ((width - 8) / (host.hasJoystick ? 5 : 4)) | 0;
  const swatchWidth = (width - 8) >> 2;
  const rowHeight = ((height - 8) / 5) | 0;
  const tried: Partial<Record<Key, boolean>> = {};
  let ticks = 0;

  function label(x: number, row: number, wide: number, text: string, ground: number, ink: number): void {
    screen.fill(x, 4 + row * rowHeight, wide, rowHeight - 2, ground);
    // In halves, as a heap in fragments may have no room for a tile as wide as the glass.
    for (let half = 0; half < 16; half += 8) {
      screen
        .tile(wide, 8)
        .clear(ground)
        .text(text, wide >> 1, 2 - half, fonts.text, ink, Align.Centre)
        .show(x, 4 + row * rowHeight + ((rowHeight - 18) >> 1) + half);
    }
  }

  function drawKey(key: Key, down: boolean): void {
    const index = keys.indexOf(key);
    const ground = down ? Colour.Honey : tried[key] ? Colour.Green : Colour.Slate;
    const name = key.length > 1 ? key : key.toUpperCase();
    const x = 5 + (index < 4 ? index : index - 4) * cellWidth;
    if (index >= 0)
      label(x, index < 4 ? 2 : 3, cellWidth - 2, name, ground, ground === Colour.Slate ? Colour.White : Colour.Black);
  }

  return {
    fullScreen: true,
    enter(): void {
      screen.fill(0, 0, width, 1, Colour.White);
      screen.fill(0, 1, 1, height - 1, Colour.White);
      screen.fill(width - 1, 1, 1, height - 1, Colour.White);
      screen.fill(1, height - 1, width - 2, 1, Colour.White);
      screen.fill(1, 1, width - 2, height - 2, Colour.Black);
      SWATCHES.forEach(([name, colour], index) => {
        label(5 + index * swatchWidth, 0, swatchWidth - 2, name, colour, index & 1 ? Colour.Black : Colour.White);
      });
      for (const key of keys) drawKey(key, false);
      label(4, 4, width - 8, 'Press each key. Hold Y: back', Colour.Black, screen.muted);
    },
    tick(): void {
      if (ticks++ % TICKS_PER_SECOND) return;
      const [name, , light] = SWATCHES[((ticks - 1) / TICKS_PER_SECOND) % SWATCHES.length];
      host.light(light, 1100);
      label(4, 1, width - 8, host.settings.led ? `LED: ${name}` : 'LED: off in Settings', Colour.Black, Colour.White);
    },
    input(key: Key, gesture: Gesture): void {
      if (gesture === 'hold' && key === 'y') {
        back();
      } else if (gesture === 'press' || gesture === 'release') {
        tried[key] = true;
        drawKey(key, gesture === 'press');
        if (gesture === 'press') host.beep(440 + 55 * KEYS.indexOf(key), 80);
      }
    },
  };
}
