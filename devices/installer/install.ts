import type { Edition } from '../../src/edition.ts';
import { splitProgram } from '../flash-image/overflow.ts';
import type { Extras } from '../flash-image/records.ts';
import { sendAgent } from './agent-client.ts';
import type { BoardConsole } from './board-console.ts';
import { failure } from './failure.ts';
import { applyPacks, type Files, type Pack, planPacks } from './packs.ts';
import { applyRecords, planRecords } from './records.ts';
import { type Report, SILENT } from './report.ts';
import { writeProgram } from './ymodem.ts';

export interface About {
  version: string;
  board: string;
  build: string;
  /** A release that does not say is English. */
  edition?: Edition;
}

export interface Installation extends Extras {
  /** Without it, the program is left as it is. */
  firmware?: { file: Uint8Array; stamp: string };
  packs?: Pack[];
  /** Codes of packs to take off. */
  remove?: string[];
  /** Writes the program even if the board runs the same build. */
  force?: boolean;
}

/** What `hivecade.about()` says, if Hivecade is running. */
export const about = (board: BoardConsole): Promise<About | undefined> =>
  board.evaluate("typeof hivecade=='object'?hivecade.about():undefined");

/** Like `about`, but refuses a release that may keep its saves and packs in a way that this one would overlook. */
export async function aboutKnownRelease(board: BoardConsole): Promise<About | undefined> {
  const running = await about(board);
  const { version } = board.kit;
  if (running && running.version.localeCompare(version, 'en', { numeric: true }) > 0) {
    throw failure(
      'newer-release',
      `The board runs Hivecade ${running.version}, and this command is ${version}. Update the command.`,
    );
  }
  return running;
}

/** A build runs on while its file is half written over, but then refuses to open anything. */
async function runsWhole(board: BoardConsole, stamp: string): Promise<boolean> {
  if ((await about(board))?.build !== stamp) return false;
  return board.evaluate("(()=>{try{return hivecade.open('launcher'),true}catch(e){return false}})()");
}

async function confirm(board: BoardConsole, stamp: string): Promise<void> {
  const printed = board.heard;
  if ((await about(board))?.build === stamp) return;
  // Kaluma never frees the PIO, so it fills up after a few changes of wiring.
  if (printed.includes('hivecade: Switch off')) {
    throw failure(
      'needs-power-cycle',
      'Everything is written, but it starts only after the board is switched off and on.',
    );
  }
  throw failure(
    'did-not-start',
    'The program is written but did not start. Type .load in "hivecade repl" to see why, or flash again.',
  );
}

/** Brings a board up to date and starts it. Nothing here touches the saves. */
export async function install(
  board: BoardConsole,
  { firmware, packs = [], remove = [], force = false, ...extras }: Installation,
  report: Report = SILENT,
): Promise<void> {
  const parts = firmware && splitProgram(firmware.file);
  const program = firmware && (force || !(await runsWhole(board, firmware.stamp))) ? parts?.file : undefined;
  const call = await sendAgent<Files>(board, 'files');
  await board.thenStart(async () => {
    const plan = await planPacks(call, packs, remove, report, parts);
    const records = await planRecords(call, extras);
    if (program) {
      await report.transfer('program', program.length, (onProgress) => writeProgram(board.link, program, onProgress));
    } else if (firmware) {
      report.note('The program is up to date.');
    }
    await applyPacks(call, plan, report);
    await applyRecords(call, records, report);
  });
  if (firmware) await confirm(board, firmware.stamp);
}
