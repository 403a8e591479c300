import type { Key } from '../../src/input/keys.ts';
import type { Platform } from '../../src/shell/platform.ts';
import { powerOn } from '../../src/shell/power-on.ts';
import { createShell } from '../../src/shell/shell.ts';
import type { Board } from '../boards/board.ts';
import { readBattery } from './battery.ts';
import type { Booted } from './boot.ts';
import { listFiles, openFile } from './files.ts';
import type { KeyProgram } from './key-program.ts';
import { openDimmer } from './lights.ts';
import type run from './run.lazy.ts';
import { kaluma, PinMode } from './runtime.ts';
import { openSaveFlash } from './save-flash.ts';

export interface Manifest {
  version: string;
  board: Board;
  keyProgram: KeyProgram;
}

/** Joins the adapters to the shell, and runs it. */
export default function main(booted: Booted): void {
  const { display, bundle, halt } = booted;
  // The Pico W's runtime is larger, and may reach into the flash that holds our saves.
  if (kaluma.board.name !== 'pico') {
    halt('Needs Kaluma\nfor plain Pico');
    return;
  }
  display.tune(bundle.json('tuning'));
  const manifest = bundle.json<Manifest>('manifest');
  const { board, keyProgram, version } = manifest;
  const { battery, screen } = board;
  const rp2 = kaluma.process.binding('rp2');
  if (battery) kaluma.pinMode(battery.usb, PinMode.Input);

  const platform: Platform = {
    millis: kaluma.millis,
    micros: kaluma.micros,
    boardId: board.id,
    version,
    layout: board.layout,
    bundle,
    display,
    createGraphics: booted.createGraphics,
    fromBase64: kaluma.atob,
    // What `atob` returns lies in the runtime's C heap.
    allocateApart: (bytes) => kaluma.atob('AAAAAAAAAAAAAAAA'.repeat(bytes / 12)),
    keys: keyProgram.keys as Key[],
    saveFlash: openSaveFlash(),
    file: openFile,
    files: listFiles,
    backlight: screen.backlight === undefined ? () => {} : openDimmer(screen.backlight),
    battery: () => battery && readBattery(battery),
    entropy: () => Number.parseInt(rp2.randomBigInt().toString(16).slice(-8), 16),
    log: kaluma.console.log,
  };

  const shell = createShell(platform);
  powerOn(shell);
  bundle.load<typeof run>('kaluma/run')(shell, booted, manifest, rp2);
}
