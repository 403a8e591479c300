import { join } from 'node:path';
import { Emulator } from '../../devices/emulator/emulator.ts';
import { assetOf } from '../../src/asset.ts';
import beeMeta from '../../src/games/bee/meta.ts';
import { openWordList } from '../../src/games/wordle/rules/word-list.ts';
import { LANGUAGE_NAMES, packFile } from '../../src/languages.ts';
import { compileModule } from '../build/compile.ts';
import { buildPack } from '../build/packs.ts';
import { ROOT, readDictionary } from '../root.ts';
import type { Stopwatch } from './stopwatch.ts';

/** Bees of several sizes. The first has no word in two spellings, so a plain scan counts the same. */
const CODES = ['ovlcnia', 'constri', 'tablcky', 'nightly', 'mailbox'];

/** Times the word logic alone: a Bee's against a plain scan, and Wordle's check in each language. */
export async function benchWords(watch: Stopwatch, rounds: number): Promise<void> {
  const code = await compileModule(join(ROOT, 'scripts/bench/words-probe.ts'));
  const handheld = new Emulator({
    board: watch.handheld.board,
    program: Buffer.from(`globalThis.probe=function(){${code}}()`),
  });
  const probe = <Value>(method: string, ...values: unknown[]): Value =>
    handheld.evaluate(`probe.${method}(${values.map((value) => JSON.stringify(value))})`);
  const list = readDictionary('bee/required.txt');
  const packed = handheld.extendFlash(beeMeta.assets(readDictionary).words);
  const { times, totals } = probe<{ times: number[]; totals: number[] }>('bees', packed, CODES);
  for (const time of times) watch.record("Counting a Bee's words from the index", {}, time);
  const scan = probe<{ time: number; total: number }>(
    'scan',
    handheld.extendFlash(Buffer.from(list)),
    list.length,
    CODES[0],
  );
  watch.record("Counting a Bee's words by a plain scan", { peer: '20,300' }, scan.time);
  if (scan.total !== totals[0]) throw new Error('The two ways found different words');

  for (const language of Object.keys(LANGUAGE_NAMES)) {
    const pack = buildPack(language);
    const { answer, answerCount } = openWordList(assetOf(pack));
    const guesses = Array.from({ length: 10 * rounds }, () => answer(1 + watch.random.below(answerCount)));
    handheld.putFile(`/${packFile(language)}`, pack);
    for (const time of probe<number[]>('guesses', packFile(language), guesses)) {
      watch.record('Wordle: check a guess, all languages, from littlefs', {}, time);
    }
  }
}
