import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { refusal } from '../../src/refusal.ts';
import { buildFirmware } from '../build/firmware.ts';
import { combineUf2, MAX_UF2_BYTES, readRuntime } from '../install/uf2.ts';
import { chooseBoard } from './board-option.ts';
import { aboutFile, readUserFile } from './user-file.ts';

export async function writeUf2(options: { firmware: string; board: string; out?: string }): Promise<void> {
  const board = chooseBoard(options.board);
  const runtime = readUserFile(options.firmware, MAX_UF2_BYTES, readRuntime);
  const out = options.out ?? `hivecade-${board.id}.uf2`;
  if (existsSync(out) && realpathSync(out) === realpathSync(options.firmware)) {
    throw refusal(`${out} is the runtime's own file. Choose another name with --out.`);
  }
  const uf2 = combineUf2(runtime, (await buildFirmware(board)).file);
  aboutFile(out, () => writeFileSync(out, uf2));
  console.log(`Wrote ${out}. Plug the board in with BOOTSEL held, and copy this file onto the disk RPI-RP2.`);
}
