import type { BoardConsole } from '../../devices/installer/board-console.ts';
import { gamesLackedBy, installedGames } from '../../devices/installer/games.ts';
import { about, install } from '../../devices/installer/install.ts';
import type { Edition } from '../../src/edition.ts';
import { LANGUAGE_NAMES } from '../../src/languages.ts';
import { refusal } from '../../src/refusal.ts';
import { type BuildChoice, buildChosenParts, buildFirmware } from '../build/firmware.ts';
import { isPackCode } from '../build/packs.ts';
import { connect } from '../install/connect.ts';
import { withPort } from '../install/serial.ts';
import { BOARD_CHOICES, builtInBoard, chooseBoard } from './board-option.ts';
import { chooseExtras, type ExtraOptions } from './extra-options.ts';
import { choosePacks } from './language-option.ts';
import { TERMINAL_REPORT } from './progress.ts';

export interface FlashOptions extends ExtraOptions, BuildChoice {
  board?: string;
  remove?: string[];
  port?: string;
  force?: boolean;
}

/** Checks and builds all that depends on the edition. */
async function prepare(options: FlashOptions, edition: Edition) {
  const packs = choosePacks(options.languages ?? [], edition);
  return {
    edition,
    packs,
    extras: chooseExtras(options, edition),
    parts: await buildChosenParts({ ...options, edition }),
  };
}

function packsToRemove({ remove }: FlashOptions): string[] {
  const codes = [...new Set(remove?.map((code) => code.toLowerCase()))];
  for (const code of codes) {
    if (!isPackCode(code) && !Object.hasOwn(LANGUAGE_NAMES, code))
      throw refusal(`"${code}" is not the code of a pack, such as fr.`);
  }
  return codes;
}

/** Nothing on the board can bring an own game back, so one goes only if the user has said so. */
async function checkDroppedGames(device: BoardConsole, program: Uint8Array, options: FlashOptions): Promise<void> {
  const named = options.without?.map((id) => id.toLowerCase()) ?? [];
  const dropped = gamesLackedBy(program, await installedGames(device));
  const unnamed = dropped.filter((id) => !named.includes(id));
  if (unnamed.length && !options.force) {
    throw refusal(
      `This would take ${unnamed.join(', ')} off the board, so nothing was changed. ` +
        'Keep a game with --with FOLDER, or go ahead with --force. Its saves stay either way.',
    );
  }
  if (dropped.length) console.log(`Taking off ${dropped.join(', ')}. The saves stay.`);
}

export async function flash(options: FlashOptions): Promise<void> {
  // Everything that the user gave is checked before the port is opened, and again if the board has another edition.
  const chosen = options.board === undefined ? undefined : chooseBoard(options.board);
  const remove = packsToRemove(options);
  const expected = await prepare(options, options.edition ?? 'en');
  const both = expected.packs.find(({ code }) => remove.includes(code));
  if (both) throw refusal(`"${both.code}" is in both --languages and --remove.`);
  const built = chosen && (await buildFirmware(chosen, expected.parts));
  await withPort(options.port, async (link) => {
    const device = await connect(link);
    const running = await about(device);
    const board = chosen ?? builtInBoard(running?.board);
    if (!board) throw refusal(`Say which board this is with --board: ${BOARD_CHOICES}.`);
    const edition = options.edition ?? running?.edition ?? 'en';
    if (remove.includes(edition)) throw refusal(`${LANGUAGE_NAMES[edition]} is built in, and cannot be taken off.`);
    console.log(`Found Kaluma on ${link.name}. Installing for ${board.name}.`);
    const { packs, extras, parts } = edition === expected.edition ? expected : await prepare(options, edition);
    const firmware = (parts === expected.parts && built) || (await buildFirmware(board, parts));
    await checkDroppedGames(device, firmware.file, options);
    await install(device, { firmware, packs, remove, force: options.force, ...extras }, TERMINAL_REPORT);
    console.log(`Hivecade is running (build ${firmware.stamp}).`);
  });
}
