import { openFile } from '../../devices/kaluma/files.ts';
import { kaluma } from '../../devices/kaluma/runtime.ts';
import { type Asset, readText } from '../../src/asset.ts';
import { openDictionary } from '../../src/games/bee/rules/dictionary.ts';
import { faultOf as beeFault } from '../../src/games/bee/rules/guess.ts';
import { createBee } from '../../src/games/bee/rules/puzzle.ts';
import checkPack from '../../src/games/wordle/rules/checked-pack.ts';
import { faultOf } from '../../src/games/wordle/rules/moves.ts';
import { newRound } from '../../src/games/wordle/rules/rules.ts';
import { openWordList } from '../../src/games/wordle/rules/word-list.ts';

const CHUNK_BYTES = 4096;

function assetAt(sector: number, size: number): Asset {
  const flash = new (kaluma.require('flash').Flash)(sector, 1);
  return { size, read: (offset, into) => flash.read(0, into, offset) };
}

function timed(work: () => void): number {
  const start = kaluma.micros();
  work();
  return (kaluma.micros() - start) / 1000;
}

/** Runs on the board, and times the word logic with no screen around it. */
export default {
  bees(sector: number, codes: string[]): { times: number[]; totals: number[] } {
    const dictionary = openDictionary(assetAt(sector, 0));
    const totals: number[] = [];
    return { totals, times: codes.map((code) => timed(() => totals.push(createBee(dictionary, code).total))) };
  },

  /** The baseline: every line of the plain list is tried against the puzzle. */
  scan(sector: number, size: number, code: string): { time: number; total: number } {
    const list = assetAt(sector, size);
    let total = 0;
    const time = timed(() => {
      for (let at = 0, rest = ''; at < size; at += CHUNK_BYTES) {
        const lines = (rest + readText(list, at, Math.min(CHUNK_BYTES, size - at))).split('\n');
        rest = lines.pop() as string;
        for (let index = 0; index < lines.length; index++) if (!beeFault(lines[index], code)) total++;
      }
    });
    return { time, total };
  },

  guesses(file: string, guesses: string[]): number[] {
    const pack = checkPack(openFile(file) as Asset, () => new Error(`${file} is damaged`));
    while (pack.sweep());
    const words = openWordList(pack);
    const round = newRound(1, words.answer(1), false);
    words.accepts(round.answer);
    return guesses.map((guess) => timed(() => faultOf(words, round, guess)));
  },
};
