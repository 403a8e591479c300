import type { Key } from '../../src/input/keys.ts';
import type { Platform } from '../../src/shell/platform.ts';
import { powerOn } from '../../src/shell/power-on.ts';
import { createShell, type Shell } from '../../src/shell/shell.ts';
import type { Board } from '../boards/board.ts';
import { hibernate, readBattery } from './battery.ts';
import type { Booted } from './boot.ts';
import { listFiles, openFile } from './files.ts';
import type { KeyProgram } from './key-program.ts';
import { captureKeys } from './keys.ts';
import { openDimmer, openLed } from './lights.ts';
import { kaluma, PinMode } from './runtime.ts';
import { openSaveFlash } from './save-flash.ts';

export interface Manifest {
  version: string;
  board: Board;
  keyProgram: KeyProgram;
}

/** Joins the adapters to the shell, and runs it. */
export default function main({ display, bundle, halt }: Booted): void {
  // The Pico W's runtime is larger, and may reach into the flash that holds our saves.
  if (kaluma.board.name !== 'pico') {
    halt('Needs Kaluma\nfor plain Pico');
    return;
  }
  const { board, keyProgram, version } = bundle.json<Manifest>('manifest');
  const { battery, screen } = board;
  const { pins } = keyProgram;
  const rp2 = kaluma.process.binding('rp2');
  const keys = captureKeys(rp2, keyProgram);
  if (!keys) {
    halt('Switch off,\nthen on again');
    return;
  }
  const Graphics = kaluma.require('graphics').BufferedGraphicsContext;
  const buzzer = board.buzzer ?? kaluma.board.BUZZER;
  const { load } = bundle;
  bundle.load = (name) => {
    keys.drain();
    return load(name);
  };
  if (battery) kaluma.pinMode(battery.usb, PinMode.Input);

  const platform: Platform = {
    millis: kaluma.millis,
    micros: kaluma.micros,
    boardId: board.id,
    version,
    layout: board.layout,
    bundle,
    display,
    createGraphics: (width, height) => new Graphics(width, height, { bpp: 16 }),
    fromBase64: kaluma.atob,
    // What `atob` returns lies in the runtime's C heap, which has room to spare.
    stash: (bytes) => kaluma.atob(kaluma.btoa(bytes)) || bytes.slice(),
    keys: keyProgram.keys as Key[],
    nextKeys: keys.next,
    saveFlash: openSaveFlash(),
    file: openFile,
    files: listFiles,
    backlight: screen.backlight === undefined ? () => {} : openDimmer(screen.backlight),
    light: board.led && openLed(board.led),
    tone: buzzer === undefined ? undefined : (hertz) => (hertz ? kaluma.tone(buzzer, hertz) : kaluma.noTone(buzzer)),
    battery: () => battery && readBattery(battery),
    hibernate: () => !!battery && hibernate(rp2, battery, pins),
    entropy: () => Number.parseInt(rp2.randomBigInt().toString(16).slice(-8), 16),
    log: kaluma.console.log,
  };

  const shell = createShell(platform);
  powerOn(shell);
  // What the first picture did not need is loaded while the player looks at it.
  shell.dialogs();
  kaluma.hivecade = bundle.load<(shell: Shell) => object>('shell/repl')(shell);
  const poll = bundle.load<(shell: Shell) => () => boolean>('shell/loop')(shell);
  // An interval of 0 fires on every turn of the event loop, and never in a burst after a stall.
  const timer = kaluma.setInterval(() => {
    if (poll()) return;
    kaluma.clearInterval(timer);
    halt('Switch off,\nthen on again');
  }, 0);
}
