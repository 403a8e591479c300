import { GAMES } from 'hivecade:games';
import { once } from '../../src/lazy.ts';
import { defineWord } from '../../src/meanings/meaning.lazy.ts';
import type { Core } from '../../src/shell/core.ts';
import type { LauncherView } from '../../src/shell/launcher/view.lazy.ts';
import type { Hardware, Platform } from '../../src/shell/platform.ts';
import { powerOn } from '../../src/shell/power-on.ts';
import { createShell } from '../../src/shell/shell.ts';
import type { Booted } from './boot.ts';
import { openFile } from './files.ts';
import { openLed } from './led.lazy.ts';
import type { Manifest } from './manifest.ts';
import { openRecord, Place } from './records.ts';
import { restart } from './restart.ts';
import { run } from './run.lazy.ts';
import { kaluma, openRp2 } from './runtime.ts';
import { saveRules } from './save-rules.lazy.ts';

/** Joins the other adapters to the shell, and opens the first scene. */
export function start(core: Core, booted: Booted, manifest: Manifest, launcher?: LauncherView): void {
  const { board } = manifest;
  const { led } = board;
  const buzzer = board.buzzer ?? kaluma.board.BUZZER;
  const light = led && once(() => openLed(led));
  const others: Omit<Platform, keyof Hardware> = {
    millis: kaluma.millis,
    micros: kaluma.micros,
    boardId: board.id,
    version: manifest.version,
    loader: booted.loader,
    games: GAMES,
    saveRules,
    define: defineWord,
    file: openFile,
    meanings: () => openRecord(Place.Meanings),
    light: light && ((colour) => light()(colour)),
    tone: buzzer === undefined ? undefined : (hertz) => (hertz ? kaluma.tone(buzzer, hertz) : kaluma.noTone(buzzer)),
    entropy: () => Number.parseInt(openRp2().randomBigInt().toString(16).slice(-8), 16),
    freeHeap(): number {
      const { heapTotal, heapUsed } = kaluma.process.memoryUsage();
      return heapTotal - heapUsed;
    },
    restart,
    log: kaluma.console.log,
  };
  const shell = createShell(core, Object.assign(others, core.hardware));
  powerOn(shell, launcher);
  core.screen.dropScratch();
  run(shell, booted, manifest);
}
