import { BOARDS } from '../../devices/boards/boards.ts';
import { buildFirmware, buildParts } from '../../scripts/build/firmware.ts';
import { buildPack } from '../../scripts/build/packs.ts';
import { cached } from './cached.ts';

export const [DISPLAY_PACK, DISPLAY_PACK_2, DISPLAY_PACK_28, WAVESHARE] = BOARDS;

export { EACH_SCREEN } from '../../devices/boards/boards.ts';

export const sharedParts = cached(() => buildParts());

/** Resolves to `{ file, stamp, sizes }`, built once a run for each board. Copy `file` before changing it. */
export const firmwareFor = cached(async (board) => buildFirmware(board, await sharedParts()));

export const packFor = cached(buildPack);
