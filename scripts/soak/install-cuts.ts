import { isDeepStrictEqual } from 'node:util';
import { install } from '../../devices/installer/install.ts';
import { restoreSaves } from '../../devices/installer/saves.ts';
import { call } from '../../devices/virtual/handheld.ts';
import { writePack } from '../../src/games/wordle/build/write-pack.ts';
import { packFile } from '../../src/languages.ts';
import { createRandom } from '../../src/random.ts';
import { connect } from '../install/connect.ts';
import { linkToEmulator } from '../install/emulator-link.ts';
import { powerOn } from './play-through.ts';
import { emulator, requireSound, type Setup } from './setup.ts';
import { tear, watchFlash } from './torn-flash.ts';

const CODE = 'mine';
const SAVES = [`settings|1|0||{"language":"${CODE}"}`, 'snake|1|0|Best 7|7'];
const RESTORED = ['pong|1|0|Best 9|9'];

const packOf = (answers: string[]): Uint8Array => writePack({ code: CODE, answers, accepted: [], notice: '' });

/**
 * Replaces a pack and restores a backup with the installing tools, on the real runtime, and starts another from every
 * `nth` cut. Returns the number of cuts.
 */
export async function cutInstall(setup: Setup, nth: number): Promise<number> {
  const [player, checker] = [await emulator(setup), await emulator(setup)];
  const random = createRandom(setup.seed);
  const packs = [packOf(['apple', 'grape']), packOf(['lemon', 'melon', 'peach'])];
  const path = `/${packFile(CODE)}`;
  powerOn(player);
  player.putFile(path, packs[0]);
  call(player, 'restore', SAVES);

  const images: Uint8Array[] = [];
  let operations = 0;
  watchFlash(player.flash, (operation) => {
    if (operations++ % nth) return;
    images.push(player.flash.bytes.slice());
    tear(images[images.length - 1], operation, random);
  });
  const board = await connect(linkToEmulator(player));
  await install(board, { packs: [{ code: CODE, bytes: packs[1] }] });
  await restoreSaves(board, RESTORED, () => {});

  for (const [index, image] of images.entries()) {
    checker.flash.bytes.set(image);
    powerOn(checker);
    requireSound(checker);
    const pack = Buffer.from(checker.evaluate<string>(`btoa(require('fs').readFile('${path}'))`), 'base64');
    const saves = call(checker, 'saves');
    if (!packs.some((bytes) => pack.equals(bytes))) throw new Error(`Cut ${index} left neither pack whole`);
    if (![SAVES, RESTORED].some((records) => isDeepStrictEqual(saves, records)))
      throw new Error(`Cut ${index} left other saves: ${saves}`);
  }
  return images.length;
}
