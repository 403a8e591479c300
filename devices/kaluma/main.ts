import { createCore } from '../../src/shell/core.ts';
import { showLauncherEarly } from '../../src/shell/first-picture.ts';
import { emptyInbox } from '../inbox/unpack.lazy.ts';
import { readBattery, setUpBattery } from './battery.ts';
import type { Booted } from './boot.ts';
import { openDimmer } from './dimmer.ts';
import { listFiles } from './files.ts';
import type { Manifest } from './manifest.ts';
import { gift, openRecord, Place } from './records.ts';
import { kaluma } from './runtime.ts';
import { openSaveFlash } from './save-flash.ts';
import { start } from './start.lazy.ts';

/** Does the least that can put the launcher on the glass, and then starts the shell. */
export default function main(booted: Booted): void {
  const { display, bundle } = booted;
  // The Pico W's runtime is larger, and may reach into the flash that holds our saves.
  if (kaluma.board.name !== 'pico') {
    booted.halt('Needs Kaluma\nfor plain Pico');
    return;
  }
  display.tune(JSON.parse(bundle.text('tuning')));
  const inbox = openRecord(Place.Inbox);
  if (inbox) emptyInbox(inbox, booted);
  const manifest: Manifest = JSON.parse(bundle.text('manifest'));
  const { battery, screen } = manifest.board;
  if (battery) setUpBattery(battery);

  const core = createCore({
    layout: manifest.layout,
    controls: manifest.controls,
    bundle,
    display,
    createGraphics: booted.createGraphics,
    allocateOffHeap: booted.allocateOffHeap,
    fromBase64: kaluma.atob,
    saveFlash: openSaveFlash(),
    gift,
    files: listFiles,
    backlight: screen.backlight === undefined ? () => {} : openDimmer(screen.backlight),
    battery: () => battery && readBattery(battery),
  });
  start(core, booted, manifest, showLauncherEarly(core));
}
