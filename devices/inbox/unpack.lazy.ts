import { type Asset, textOf } from '../../src/asset.ts';
import { Colour } from '../../src/draw/colours.ts';
import { t } from '../../src/text.ts';
import { blockSums } from '../agents/protocol.ts';
import { mountForWriting } from '../agents/writable-mount.ts';
import type { Booted } from '../kaluma/boot.ts';
import { OVERFLOW_FILE } from '../kaluma/overflow-format.ts';
import { Place, wholeFlash } from '../kaluma/records.ts';
import { restart } from '../kaluma/restart.ts';
import { kaluma } from '../kaluma/runtime.ts';
import { fileSum, type InboxPack, type Manifest } from './manifest.ts';
import { copyPack, ROOM_BYTES, rebuildPack } from './rebuild.ts';
import { openSymbols } from './symbols.ts';

const BAR_MARGIN = 20;
const FAILURE_MS = 5000;
const ERASE = 6;
const NO_SPACE = -28;
const TEMPORARY = '/hivecade.part';

/**
 * Makes files of the packs that a UF2 brought, and returns a line on each that failed. A file takes its name only once
 * it reads back whole, and the inbox is emptied last, so after a power cut this carries on.
 */
function unpackInbox(inbox: Asset, onProgress: (name: string, share: number) => void): string[] {
  // Taken first and once, while the heap is in one piece.
  const room = new ArrayBuffer(ROOM_BYTES);
  const { sectors, packs }: Manifest = JSON.parse(textOf(inbox));
  const fs = kaluma.require('fs');
  const flash = wholeFlash();
  const page = new Uint8Array(256);
  const total = packs.reduce((sum, { size }) => sum + size, 0);
  const failures: string[] = [];
  let done = 0;

  function withFile<Result>(path: string, flags: 'r' | 'w', work: (file: number) => Result): Result {
    const file = fs.open(path, flags);
    try {
      return work(file);
    } finally {
      fs.close(file);
    }
  }

  const holds = (path: string, { size, sum }: InboxPack): boolean =>
    fs.exists(path) &&
    fs.stat(path).size === size &&
    withFile(path, 'r', (file) => fileSum(blockSums(size, (at, into) => fs.read(file, into, 0, into.length, at)))) ===
      sum;

  function write(pack: InboxPack): void {
    let { at } = pack;
    const load = (): void => flash.read(sectors[at >> 12], page, at & 0xf00);
    load();
    const symbols = openSymbols(() => {
      if (!(at & 255)) load();
      return page[at++ & 255];
    });
    withFile(TEMPORARY, 'w', (file) =>
      (pack.isTrie ? rebuildPack : copyPack)({
        size: pack.size,
        next: symbols,
        room,
        write: (bytes) => fs.write(file, bytes),
        onProgress: (bytes) => onProgress(pack.name, (done + bytes) / total),
      }),
    );
  }

  mountForWriting();
  // Another build's overflow is of no use to this program, and its room may be needed.
  const overflow = `/${OVERFLOW_FILE}`;
  if (fs.exists(overflow) && !packs.some((pack) => holds(overflow, pack))) fs.unlink(overflow);
  for (const pack of packs) {
    const path = `/${pack.file}`;
    onProgress(pack.name, done / total);
    try {
      if (!holds(path, pack)) {
        write(pack);
        if (!holds(TEMPORARY, pack)) throw new Error();
        fs.rename(TEMPORARY, path);
      }
    } catch (error) {
      failures.push(
        (error as { errno?: number }).errno === NO_SPACE
          ? t.unaccented`${pack.name}\nhas no room`
          : t.unaccented`${pack.name}\nis damaged`,
      );
    }
    if (fs.exists(TEMPORARY)) fs.unlink(TEMPORARY);
    done += pack.size;
  }
  flash.ioctl(ERASE, Place.Inbox);
  return failures;
}

/** Unpacks the inbox behind a progress bar, before the shell takes the heap, and restarts. */
export function emptyInbox(inbox: Asset, { display, halt }: Booted): void {
  const width = display.width - 2 * BAR_MARGIN;
  const bar = (share: number, colour: number): void =>
    display.fill(BAR_MARGIN, (display.height >> 1) + 28, 1 + (((width - 1) * share) | 0), 8, colour);
  let shown = '';

  function showProgress(name: string, share: number): void {
    if (name !== shown) {
      halt(t.unaccented`Adding\n${name}`);
      bar(1, Colour.Bar);
    }
    shown = name;
    bar(share, Colour.Honey);
  }

  function showFailure(lines: string): void {
    halt(lines);
    kaluma.delay(FAILURE_MS);
  }

  try {
    unpackInbox(inbox, showProgress).forEach(showFailure);
    restart();
  } catch {
    // The inbox stays, and the games start all the same.
    showFailure(t.unaccented`Packs will come\nat next start`);
  }
}
