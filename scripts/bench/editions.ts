import { Emulator } from '../../devices/emulator/emulator.ts';
import { offeredEditions } from '../build/editions.ts';
import { buildChosenParts, buildFirmware } from '../build/firmware.ts';
import { Stopwatch, TARGETS } from './stopwatch.ts';

const NEW_BEES_A_ROUND = 4;

/** What depends on the language: the fonts that are loaded at power-on, and the words that a new Bee counts. */
export async function benchEditions(english: Stopwatch, rounds: number): Promise<void> {
  const { board } = english.handheld;
  for (const edition of offeredEditions().filter((code) => code !== 'en')) {
    const { file } = await buildFirmware(board, await buildChosenParts({ edition }));
    const watch = new Stopwatch(new Emulator({ board, program: file }), english.random, 0);
    watch.wait(1200);
    watch.call('open', 'bee', 'new');
    watch.wait(500);
    for (let count = 0; count < NEW_BEES_A_ROUND * rounds; count++) {
      watch.wait(300);
      watch.hold(['x'], 'a new Bee');
    }
    watch.tap('a', 'a move', TARGETS.move);
    watch.powerOn('power-on to a resumed Bee', {}, 'bee');
    for (const [name, result] of watch.results)
      if (!name.includes('first pixel')) english.results.set(`Edition ${edition}: ${name}`, result);
  }
}
