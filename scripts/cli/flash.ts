import { about, install } from '../../devices/installer/install.ts';
import { refusal } from '../../src/refusal.ts';
import { buildFirmware, buildParts } from '../build/firmware.ts';
import { findGames, type GameChoice } from '../build/games.ts';
import { isPackCode } from '../build/packs.ts';
import { connect } from '../install/connect.ts';
import { withPort } from '../install/serial.ts';
import { BOARD_CHOICES, builtInBoard, chooseBoard } from './board-option.ts';
import { chooseExtras, type ExtraOptions } from './extra-options.ts';
import { choosePacks } from './language-option.ts';
import { TERMINAL_REPORT } from './progress.ts';

export interface FlashOptions extends ExtraOptions, GameChoice {
  board?: string;
  remove?: string[];
  port?: string;
  force?: boolean;
}

export async function flash(options: FlashOptions): Promise<void> {
  // Everything that the user gave is checked before the board is touched.
  const chosen = options.board === undefined ? undefined : chooseBoard(options.board);
  const packs = choosePacks(options.languages ?? []);
  const extras = chooseExtras(options);
  const remove = [...new Set(options.remove?.map((code) => code.toLowerCase()))];
  for (const code of remove) {
    if (!isPackCode(code)) throw refusal(`"${code}" is not the code of a pack, such as fr. English is built in.`);
    if (packs.some((pack) => pack.code === code)) throw refusal(`"${code}" is in both --languages and --remove.`);
  }
  const parts = await buildParts(await findGames(options));
  const built = chosen && (await buildFirmware(chosen, parts));
  await withPort(options.port, async (link) => {
    const device = await connect(link);
    const board = chosen ?? builtInBoard((await about(device))?.board);
    if (!board) throw refusal(`Say which board this is with --board: ${BOARD_CHOICES}.`);
    console.log(`Found Kaluma on ${link.name}. Installing for ${board.name}.`);
    const firmware = built ?? (await buildFirmware(board, parts));
    await install(device, { firmware, packs, remove, force: options.force, ...extras }, TERMINAL_REPORT);
    console.log(`Hivecade is running (build ${firmware.stamp}).`);
  });
}
