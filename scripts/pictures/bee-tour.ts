import { call as callOn, type Handheld } from '../../devices/virtual/handheld.ts';
import { pointsForRank, Rank } from '../../src/games/bee/rules/scoring.ts';
import type { Status } from '../../src/games/bee/rules/status.ts';
import { readDictionary } from '../root.ts';

/** The Bee with the most words. */
export const LARGEST_BEE = 'ealprst';

/** By a plain scan of the list. Both spellings of a word are there. */
export function beeWords(code: string, bonus = false): string[] {
  const words = readDictionary(`bee/${bonus ? 'bonus' : 'required'}.txt`).match(new RegExp(`^[${code}]+$`, 'gm'));
  return (words ?? []).filter((word) => word.includes(code[0]));
}

export const hasMeanings = (handheld: Handheld): boolean =>
  callOn<{ edition: string }>(handheld, 'about').edition === 'en';

/** How many steps up from its top the pause menu has each item. */
export const MENU_STEPS = { answers: 1, statistics: 2, code: 3, shelf: 4, ranks: 5, hints: 7 };

/** Visits every screen of the Bee. `see` gets the last call that leads to one, and must make it. */
export function tourBee(handheld: Handheld, see: (name: string, draw: () => unknown) => void): void {
  const call = (method: string, ...values: unknown[]): unknown => callOn(handheld, method, ...values);
  const press = (keys: string): void => [...keys].forEach((key) => void call('press', key));
  const guess = (...words: string[]): void => words.forEach((word) => void call('guess', word));
  const after = (keys: string, name: string): void => {
    press(keys.slice(0, -1));
    see(name, () => press(keys.slice(-1)));
  };
  const redraw = (name: string): void => see(name, () => call('open', 'bee'));
  function fromMenu(item: keyof typeof MENU_STEPS, name = `bee-${item}`): void {
    call('open', 'bee');
    call('pause');
    after(`${'x'.repeat(MENU_STEPS[item])}b`, name);
  }

  call('open', 'bee', LARGEST_BEE);
  handheld.run(400);
  redraw('bee-lesson');
  guess('plaster');
  call('type', 'plastererstrapp');
  handheld.run(100);
  redraw('bee-longest');
  fromMenu('hints', 'bee-hints-widest');
  after('x', 'bee-starts');
  fromMenu('ranks', 'bee-ranks-widest');
  after('x', 'bee-ranks-last');
  call('open', 'bee', 'aqzxtch');
  redraw('bee-no-pangram');

  call('open', 'bee', 'constri');
  guess('coin', 'scoot', 'sonic', 'costs', 'cotton', 'constrictions', 'tonic', 'citron');
  call('type', 'cor');
  redraw('bee');
  see('bee-refused', () => guess('torn'));
  call('hold', 'y');
  see('bee-words', () => call('hold', 'y'));
  if (hasMeanings(handheld)) {
    call('hold', 'b');
    after('a', 'bee-choosing');
    after('b', 'bee-meaning');
  }
  fromMenu('hints');
  after('bbb', 'bee-word-hint');
  if (hasMeanings(handheld)) after('a', 'bee-clue');
  fromMenu('ranks');
  fromMenu('statistics');
  after('x', 'bee-reached');
  fromMenu('shelf');
  after('b', 'bee-shelved');
  fromMenu('code');
  call('type', 'whi');
  after('b', 'bee-code-typed');
  call('open', 'bee');
  see('bee-new', () => call('hold', 'x'));
  call('open', 'bee');
  see('pause', () => call('pause'));
  after('ab', 'help');

  const words = beeWords('constri');
  const status = (): Status => callOn(handheld, 'status');
  while (words.length && status().score < pointsForRank(Rank.Genius, status().points)) guess(words.pop() as string);
  call('pause');
  after('b', 'bee-genius');
  guess(...words.slice(1), words[0]);
  call('pause');
  after('b', 'bee-won');
  call('open', 'bee', LARGEST_BEE);
  fromMenu('answers', 'bee-answers-question');
  // In Large text the question has pages of its own.
  for (let page = 0; page < 4 && !status().ended; page++) press('ab');
  see('bee-answers', () => press('a'));
}
