import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { emulatorAvailable } from '../../devices/emulator/runtime-files.ts';
import { readGame } from '../../scripts/build/games.ts';
import { Trial } from '../../scripts/measure/measure.ts';
import { namedPresses } from '../../scripts/measure/presses.ts';
import { createGameFolder } from '../../scripts/new-game/create.ts';
import { DISPLAY_PACK } from '../support/firmware.ts';
import { scratchFolder } from '../support/scratch.ts';
import { fails } from './cli/support.ts';

const test = suite('measure');
const onBoard = emulatorAvailable('measuring a game') ? test : test.skip;

const SLOW = `
  const kept = [];
  let wait = 0;
  export default (host) => ({
    start() {
      delay(150);
      host.show({
        enter() {},
        tick() { delay(wait); wait = 0; },
        input(key, gesture) {
          if (gesture !== 'tap') return;
          if (key === 'a') delay(700);
          if (key === 'x') wait = 60;
          if (key === 'b') kept.push(new Uint8Array(5120), new Uint8Array(5120));
          if (key === 'y') throw new Error('No solution');
        },
      });
    },
  });`;

onBoard('each figure is that of the game, and names its press; so does a fault', async () => {
  const parent = scratchFolder();
  createGameFolder('slow', parent, 'puzzle');
  writeFileSync(join(parent, 'slow/index.ts'), SLOW);
  const trial = await Trial.start(DISPLAY_PACK, [await readGame(join(parent, 'slow'))], 'slow');
  const { opening, key, frame, heap } = trial.play(namedPresses(DISPLAY_PACK, 'x, A'));
  assert.ok(opening.value > 150 && opening.value < 250, opening.value);
  assert.equal([Math.floor(key.value / 10), key.at], [70, 'press 2 (a)']);
  assert.equal([Math.floor(frame.value / 10), frame.at], [6, 'press 1 (x)']);
  const taken = heap.value - trial.play(namedPresses(DISPLAY_PACK, 'b')).heap.value;
  assert.ok(taken > 9 && taken < 14, taken);
  assert.throws(() => trial.play(namedPresses(DISPLAY_PACK, 'y')), /slow failed .* \(y\): Error: No solution\./);
});

test('the command says which files are missing, and which keys there are', async () => {
  const folder = scratchFolder();
  createGameFolder('lights', folder, 'puzzle');
  const env = { KALUMA_FIRMWARE: '', RP2040_BOOTROM: '', XDG_CACHE_HOME: folder };
  await fails(['measure', 'lights'], /kaluma.uf2 .* bootrom.bin in .*https:/, { folder, env });
  await fails(['measure', 'lights', '--keys', 'a up'], /no key "up".*hold-a/, { folder });
});

test.run();
