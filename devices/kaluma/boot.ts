import type { Display } from '../../src/draw/graphics.ts';
import type { Bundle } from '../../src/shell/platform.ts';
import type { Board } from '../boards/board.ts';
import { openST7789 } from '../kaluma-st7789/index.ts';
import { type Directory, openBundle } from './bundle.ts';
import type { KeyProgram } from './key-program.ts';
import { kaluma } from './runtime.ts';

export interface Manifest extends Directory {
  version: string;
  board: Board;
  keyProgram: KeyProgram;
}

export interface Booted {
  manifest: Manifest;
  display: Display;
  bundle: Bundle;
  /** Shows two short lines with nothing but the runtime's own font. */
  halt(lines: string): void;
}

/** The manifest as JSON, put here by the build. */
declare const MANIFEST: string;

// This is all that Kaluma itself parses. It is small enough to survive in a half-written file, and to say so.
const manifest: Manifest = JSON.parse(MANIFEST);
const { screen } = manifest.board;
const display = openST7789(screen);
const bundle = openBundle(manifest);

function halt(lines: string): void {
  const text = new (kaluma.require('graphics').BufferedGraphicsContext)(200, 32, { bpp: 16 });
  text.setFontColor(0xffff);
  text.setFontScale(2, 2);
  text.drawText(0, 0, lines);
  display.fill(0, 0, screen.width, screen.height, 0);
  display.blit((screen.width - 200) >> 1, (screen.height - 32) >> 1, 200, 32, text.buffer);
  display.wake();
  if (screen.backlight !== undefined) new (kaluma.require('pwm').PWM)(screen.backlight, 1000, 0.7).start();
  kaluma.console.log(`hivecade: ${lines.replace('\n', ' ')}`);
}

display.turn(false);
if (bundle.intact()) bundle.load<(booted: Booted) => void>('main')({ manifest, display, bundle, halt });
else halt('Update stopped:\nflash again');
