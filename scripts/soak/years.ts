import { deepEqual, equal } from 'node:assert/strict';
import { call, type Handheld } from '../../devices/virtual/handheld.ts';
import { readPhrases } from '../../devices/virtual/phrases.ts';
import { assetOf } from '../../src/asset.ts';
import { Day, dateText } from '../../src/daily/dates.ts';
import type { Status as BeeStatus } from '../../src/games/bee/rules/status.ts';
import { writePack } from '../../src/games/wordle/build/write-pack.ts';
import type { Status as WordleStatus } from '../../src/games/wordle/rules/status.ts';
import { openWordList, type WordList } from '../../src/games/wordle/rules/word-list.ts';
import { installedLanguages, packFile } from '../../src/languages.ts';
import { createRandom, type Random } from '../../src/random.ts';
import { beeWords } from '../pictures/bee-tour.ts';
import { powerOn } from './play-through.ts';
import { mock, pick, requireSound, type Setup } from './setup.ts';
import { Tally } from './tally.ts';

/** Near all that the file area holds. Beyond that she removes the oldest. */
const MOST_LISTS = 100;
const WORDS_A_LIST = 12;
const SHELF_SIZE = 21;
/** Long enough for the handheld to do its chores. */
const REST_MS = 1200;

export interface YearsFigures {
  days: number;
  bees: number;
  /** Bees played again after they had left the shelf. */
  practised: number;
  wordles: number;
  lists: number;
  timesAskedForRoom: number;
  mostSaves: number;
}

/** Someone who plays both dailies on most days, and agrees whenever she is asked to make room. */
class HeavyPlayer {
  readonly tally = new Tally();
  readonly figures = { practised: 0, lists: 0, timesAskedForRoom: 0, mostSaves: 0 };
  readonly #handheld: Handheld;
  readonly #random: Random;
  readonly #english: WordList;
  /** The codes of the Bees that she has played, the latest last. */
  readonly #touched = new Set<string>();
  readonly #lists: string[] = [];

  constructor(handheld: Handheld, random: Random, english: WordList) {
    this.#handheld = handheld;
    this.#random = random;
    this.#english = english;
  }

  playDay(day: number): void {
    const { tally } = this;
    powerOn(this.#handheld);
    this.#agreeToRoom();
    const offShelf = [...this.#touched].slice(0, -SHELF_SIZE);
    if (offShelf.length && day % 5 === 0) {
      this.#open('bee', pick(this.#random, offShelf));
      this.#playBee();
    }

    const offered = tally.days.size ? Math.max(...tally.days) + 1 : Day.Launch;
    this.#open('today');
    equal(this.#status<{ date: string }>().date, dateText(offered), 'The date offered');
    this.#press(`${'a'.repeat(day - offered)}bb`);
    equal(this.#status<BeeStatus>().date, dateText(day), "The Bee's date");
    this.#playBee();

    this.#open('today');
    this.#press('ab');
    tally.wordles.push(this.#playWordle(this.#english));
    deepEqual(this.#status<{ statistics: object }>().statistics, tally.wordleStatistics());

    tally.days.add(day);
    this.#open('today');
    equal(this.#status<{ run: number }>().run, tally.runUpTo(day), 'The run of days');
    this.#handheld.run(REST_MS);
    requireSound(this.#handheld);
  }

  /** Lists take turns: one replaces the last of its name, and the next has a new name. */
  playNewList(): void {
    const number = this.figures.lists++;
    const code = number % 2 ? `week${number}` : 'class';
    const first = this.#random.below(this.#english.answerCount - WORDS_A_LIST);
    const answers = Array.from({ length: WORDS_A_LIST }, (_, at) => this.#english.answer(first + at + 1).toLowerCase());
    const pack = writePack({ code, answers, accepted: [], notice: '' });
    if (code !== 'class') this.#lists.push(code);
    if (this.#lists.length > MOST_LISTS)
      this.#handheld.evaluate(`require('fs').unlink('/${packFile(this.#lists.shift() as string)}')`);
    this.#handheld.putFile(`/${packFile(code)}`, pack);
    this.#chooseLanguage(code);
    for (const _ of [1, 2]) {
      this.#open('wordle', 'new');
      this.#playWordle(openWordList(assetOf(pack)));
    }
    this.#chooseLanguage('en');
    this.figures.mostSaves = Math.max(this.figures.mostSaves, this.#handheld.evaluate('hivecade.saves().length'));
  }

  #playBee(): void {
    const { bees } = this.tally;
    const { letters, practice } = this.#status<BeeStatus>();
    equal(practice, bees.has(letters), `Whether ${letters} is practice`);
    const tried = beeWords(letters).slice(0, this.#random.below(3) ? 1 + this.#random.below(12) : undefined);
    // Two spellings of a word score once.
    const words = tried.filter((word) => call<string>(this.#handheld, 'guess', word).includes('+'));
    const { rank, statistics } = this.#status<BeeStatus>();
    if (practice) this.figures.practised++;
    else bees.set(letters, { words, rank });
    this.#touched.delete(letters);
    this.#touched.add(letters);
    const { reached, ...counts } = statistics;
    deepEqual({ ...counts, queenBees: reached.at(-1) }, this.tally.beeStatistics(practice ? '' : letters));
  }

  /** Returns the guesses that won it, or 0. */
  #playWordle(words: WordList): number {
    const { number } = this.#status<WordleStatus>();
    const misses = this.#random.below(7);
    for (let after = misses; after >= 0; after--)
      call(this.#handheld, 'guess', words.answer(((number - 1 + after) % words.answerCount) + 1));
    return (misses + 1) % 7;
  }

  #chooseLanguage(code: string): void {
    this.#open('wordle');
    const codes = installedLanguages(this.#handheld.evaluate("require('fs').readdir('/')"));
    const steps = codes.indexOf(code) - codes.indexOf(this.#status<WordleStatus>().language);
    call(this.#handheld, 'pause');
    // Language is the last item but one.
    this.#press(`xxb${(steps > 0 ? 'a' : 'x').repeat(Math.abs(steps))}b`);
    equal(this.#status<WordleStatus>().language, code);
  }

  #open(...place: string[]): void {
    call(this.#handheld, 'open', ...place);
    this.#agreeToRoom();
  }

  #press(keys: string): void {
    for (const key of keys) call(this.#handheld, 'press', key);
    this.#agreeToRoom();
  }

  #agreeToRoom(): void {
    if (!readPhrases(this.#handheld.panel).some(({ text }) => text === 'Make room?')) return;
    this.figures.timesAskedForRoom++;
    while (!this.#status<{ question?: boolean }>().question) call(this.#handheld, 'press', 'b');
    this.#press('ab');
  }

  #status<Status>(): Status {
    return call(this.#handheld, 'status');
  }
}

/**
 * Plays from 1 January 2027 through the shell, on the mock runtime, with a power cycle each morning and a missed day
 * now and then. Throws when play stops, or when a statistic or the run of days differs from a plain count.
 */
export async function playForDays(setup: Setup, days: number, listsAWeek = 1): Promise<YearsFigures> {
  const random = createRandom(setup.seed);
  const english = openWordList(assetOf(setup.parts.assets.get('wordle/words') as Uint8Array));
  const player = new HeavyPlayer(await mock(setup), random, english);
  for (let day: number = Day.Launch; day < Day.Launch + days; day++) {
    try {
      if (day === Day.Launch || random.below(40)) player.playDay(day);
      for (let count = 0; day % 7 === 0 && count < listsAWeek; count++) player.playNewList();
    } catch (error) {
      throw new Error(`Seed ${setup.seed}, on ${dateText(day)}: ${error}`);
    }
  }
  return { days, bees: player.tally.bees.size, wordles: player.tally.wordles.length, ...player.figures };
}
