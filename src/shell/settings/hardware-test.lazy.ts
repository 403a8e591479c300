import { Sign } from '../../draw/characters.ts';
import { Colour, Light } from '../../draw/colours.ts';
import { type Button, type Gesture, isJoystick, KEYS, type Key } from '../../input/keys.ts';
import { markOf, t } from '../../text.ts';
import { type Host, type Scene, TICKS_PER_SECOND } from '../game.ts';

const COLOURS = [0xf800, 0x07e0, 0x001f, 0xffff];
const LIGHTS = [Light.Red, Light.Green, Light.Blue, Light.White];
const BUTTON_COUNT = 4;
const LABEL_HEIGHT = 20;

/** Shows a one-pixel border, pure colours with any LED going through them, and each key as it is pressed. */
export function createHardwareTest(host: Host, hasLed: boolean, back: () => void): Scene {
  const { screen, keys } = host;
  const { fullWidth: width, fullHeight: height, fonts } = screen;
  const colourNames = t.list('Red', 'Green', 'Blue', 'White');
  const joystickNames = [Sign.Up, Sign.Down, Sign.Left, Sign.Right, Sign.Dot];
  const rowHeight = ((height - 8) / 5) | 0;
  const tried: Key[] = [];
  let ticks = 0;

  /** One of `count` cells across a row. */
  function drawCell(row: number, column: number, count: number, text: string, ground: number, ink: number): void {
    const pitch = ((width - 4) / count) | 0;
    const x = 3 + column * pitch;
    const y = 4 + row * rowHeight;
    if (rowHeight - 2 > LABEL_HEIGHT) screen.fill(x, y, pitch - 2, rowHeight - 2, ground);
    screen.paint(x, y + ((rowHeight - 2 - LABEL_HEIGHT) >> 1), pitch - 2, LABEL_HEIGHT, ground, (tile) =>
      tile.centre(text, fonts.small, ink),
    );
  }

  function drawKey(key: Key, down: boolean): void {
    const index = KEYS.indexOf(key);
    const ground = down ? Colour.Honey : tried.indexOf(key) >= 0 ? Colour.Green : Colour.Slate;
    const ink = ground === Colour.Slate ? Colour.White : Colour.Black;
    if (!isJoystick(key)) drawCell(2, index, BUTTON_COUNT, markOf(key as Button), ground, ink);
    else if (keys.includes(key)) drawCell(3, index - BUTTON_COUNT, 5, joystickNames[index - BUTTON_COUNT], ground, ink);
  }

  return {
    fullScreen: true,
    enter(): void {
      screen.fill(0, 0, width, 1, Colour.White);
      screen.fill(0, 1, 1, height - 1, Colour.White);
      screen.fill(width - 1, 1, 1, height - 1, Colour.White);
      screen.fill(1, height - 1, width - 2, 1, Colour.White);
      screen.fill(1, 1, width - 2, height - 2, Colour.Black);
      COLOURS.forEach((colour, index) => {
        drawCell(0, index, COLOURS.length, colourNames[index], colour, index & 1 ? Colour.Black : Colour.White);
      });
      for (const key of keys) drawKey(key, false);
      drawCell(4, 0, 1, t`{back} twice: back`, Colour.Black, screen.muted);
    },
    tick(): void {
      if (!hasLed || ticks++ % TICKS_PER_SECOND) return;
      const index = ((ticks - 1) / TICKS_PER_SECOND) % LIGHTS.length;
      host.light(LIGHTS[index], 1100);
      const text = host.settings.led ? t`LED: ${colourNames[index]}` : t`LED: off in Settings`;
      drawCell(1, 0, 1, text, Colour.Black, Colour.White);
    },
    input(key: Key, gesture: Gesture): void {
      if (key === 'y' && (gesture === 'hold' || (gesture === 'tap' && tried[0] === key))) {
        back();
      } else if (gesture === 'press' || gesture === 'release') {
        // The last one let go comes first.
        if (gesture === 'release' && tried.indexOf(key) >= 0) tried.splice(tried.indexOf(key), 1);
        if (gesture === 'release') tried.unshift(key);
        else host.beep(440 + 55 * KEYS.indexOf(key), 80);
        drawKey(key, gesture === 'press');
      }
    },
  };
}
