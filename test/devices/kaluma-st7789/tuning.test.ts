import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { tuningFor } from '../../../devices/kaluma-st7789/tuning.ts';

const [VCOM, GAMMA] = [0xbb, 0xe0];

test("each Waveshare screen gets the voltage and gamma of its maker's C driver", () => {
  const found = ['1.14', '1.3', '2'].map((inches) => {
    const commands = tuningFor(BOARDS.find(({ id }) => id === `waveshare-lcd-${inches}`).screen);
    return [VCOM, GAMMA].flatMap((wanted) => commands.find(([command]) => command === wanted).slice(1, 4));
  });
  assert.equal(found, [
    [0x19, 0xd0, 0x04, 0x0d],
    [0x19, 0xd0, 0x04, 0x0d],
    [0x1f, 0xd0, 0x08, 0x11],
  ]);
});

test.run();
