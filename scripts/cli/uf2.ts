import { existsSync, realpathSync } from 'node:fs';
import { assembleUf2 } from '../../devices/flash-image/assemble.ts';
import { isReleased, MAX_UF2_BYTES, readRuntime } from '../../devices/flash-image/uf2.ts';
import { writeWhole } from '../../devices/terminal/write-whole.ts';
import { refusal } from '../../src/refusal.ts';
import { type BuildChoice, buildChosenParts, buildFirmware } from '../build/firmware.ts';
import { chooseBoard } from './board-option.ts';
import { chooseExtras, type ExtraOptions } from './extra-options.ts';
import { choosePacks } from './language-option.ts';
import { aboutFile, readUserFile } from './user-file.ts';

export interface Uf2Options extends ExtraOptions, BuildChoice {
  firmware: string;
  board: string;
  out?: string;
}

export async function writeUf2(options: Uf2Options): Promise<void> {
  const { edition = 'en' } = options;
  const board = chooseBoard(options.board);
  const runtime = readUserFile(options.firmware, MAX_UF2_BYTES, readRuntime);
  const packs = choosePacks(options.languages ?? [], edition);
  const extras = chooseExtras(options, edition);
  const parts = await buildChosenParts(options);
  const { file: program, overflowBytes } = await buildFirmware(board, parts);
  const files = assembleUf2(options.out ?? `hivecade-${board.id}${edition === 'en' ? '' : `-${edition}`}.uf2`, {
    runtime,
    program,
    packs,
    ...extras,
  });
  for (const { name } of files) {
    if (existsSync(name) && realpathSync(name) === realpathSync(options.firmware)) {
      throw refusal(`${name} is the runtime's own file. Choose another name with --out.`);
    }
  }
  for (const { name, bytes } of files) aboutFile(name, () => writeWhole(name, bytes));
  if (!isReleased(runtime))
    console.log(`${options.firmware} is not Kaluma's released 1.2.1 file, so it could not be checked for damage.`);
  console.log(`Wrote ${files[0].name}. Plug the board in with BOOTSEL held, and copy this file onto the disk RPI-RP2.`);
  console.log(
    `A UF2 cannot see the board. These games replace those that it has: ${parts.games.map(({ id }) => id).join(', ')}.`,
  );
  if (overflowBytes) console.log('Leave it switched on while it adds your own games.');
  if (packs.length) console.log('Leave it switched on while it adds the packs: 10 to 15 seconds for each.');
  if (files[1])
    console.log(
      `The meanings did not fit beside the rest. When the games show, copy ${files[1].name} in the same way.`,
    );
}
