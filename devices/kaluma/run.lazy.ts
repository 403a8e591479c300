import { Light } from '../../src/draw/colours.ts';
import { createLoop } from '../../src/shell/loop.ts';
import { createPower } from '../../src/shell/power.ts';
import { createRepl } from '../../src/shell/repl.ts';
import type { Shell } from '../../src/shell/shell.ts';
import { t } from '../../src/text.ts';
import type { Booted } from './boot.ts';
import { everyTurn } from './every-turn.ts';
import { hibernate } from './hibernate.lazy.ts';
import { captureKeys } from './keys.ts';
import type { Manifest } from './manifest.ts';
import { kaluma } from './runtime.ts';

/** Starts the keys, the LED and the main loop. The first picture needs none of this, so it is loaded after that. */
export function run(shell: Shell, { loader, halt }: Booted, { board, keyProgram }: Manifest): void {
  const { battery } = board;
  const { pins } = keyProgram;
  const { platform, core } = shell;
  const { screen } = core;
  // Read now: once the file has been written over, its texts are another program's.
  const restartText = t.unaccented`Switch off,\nthen on again`;
  const keys = captureKeys(keyProgram);
  if (!keys) {
    halt(restartText);
    return;
  }
  loader.beforeParsing(keys.drain);
  if (platform.light) platform.light(Light.Off);
  // Setting up the LED may have cleared a backlight that shares its PWM slice.
  core.showBrightness();
  const power = createPower(platform, core.showBrightness);
  const poll = createLoop(shell, power, keys.next, () => !!battery && hibernate(battery, pins));
  // All that stays for good is loaded now, while the heap still has large gaps.
  Object.assign({}, screen.fonts);
  screen.pictures().reserve();
  platform.bundle.reserveBuffer();
  kaluma.hivecade = createRepl(shell, power);
  const timer = everyTurn(() => {
    if (poll()) return;
    kaluma.clearInterval(timer);
    halt(restartText);
  });
}
