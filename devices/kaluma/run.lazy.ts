import { createLoop } from '../../src/shell/loop.ts';
import type { Shell } from '../../src/shell/shell.ts';
import type { Booted } from './boot.ts';
import { everyTurn } from './every-turn.ts';
import { hibernate } from './hibernate.ts';
import { captureKeys } from './keys.ts';
import { openLed } from './lights.ts';
import type { Manifest } from './main.ts';
import { kaluma, type Rp2 } from './runtime.ts';

const RESTART = 'Switch off,\nthen on again';

/** Starts the keys, the LED, the buzzer and the main loop. None of this is needed for the first picture, so it is loaded after that. */
export default function run(shell: Shell, { bundle, halt }: Booted, { board, keyProgram }: Manifest, rp2: Rp2): void {
  const { battery } = board;
  const { pins } = keyProgram;
  const keys = captureKeys(rp2, keyProgram);
  if (!keys) {
    halt(RESTART);
    return;
  }
  const { platform } = shell;
  const buzzer = board.buzzer ?? kaluma.board.BUZZER;
  platform.light = board.led && openLed(board.led);
  if (buzzer !== undefined) platform.tone = (hertz) => (hertz ? kaluma.tone(buzzer, hertz) : kaluma.noTone(buzzer));
  // Setting up the LED may have cleared a backlight that shares its PWM slice.
  shell.power.showBrightness();
  const { load } = bundle;
  bundle.load = (name) => {
    keys.drain();
    return load(name);
  };
  const poll = createLoop(shell, keys.next, () => !!battery && hibernate(rp2, battery.usb, pins));
  shell.dialogs();
  shell.screen.makeShelves();
  kaluma.hivecade = bundle.load<(shell: Shell) => object>('shell/repl')(shell);
  const timer = everyTurn(() => {
    if (poll()) return;
    kaluma.clearInterval(timer);
    halt(RESTART);
  });
}
