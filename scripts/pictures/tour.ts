import { call as callOn, type Handheld } from '../../devices/virtual/handheld.ts';
import { packFile } from '../../src/languages.ts';
import type { Settings } from '../../src/shell/settings/settings.ts';
import { buildPack } from '../build/packs.ts';
import { readDictionary } from '../root.ts';
import { hasMeanings, tourBee } from './bee-tour.ts';

/** How many steps up from its top Wordle's pause menu has each item, in English after a guess. */
export const WORDLE_STEPS = { statistics: 1, language: 2, puzzle: 3, meanings: 4, giveUp: 5 };

/** Visits the main screens of a freshly flashed handheld, with these settings. */
export function tour(handheld: Handheld, look: Partial<Settings>, visit: (name: string) => void): void {
  const call = (method: string, ...values: unknown[]): unknown => callOn(handheld, method, ...values);
  const press = (keys: string): void => [...keys].forEach((key) => void call('press', key));
  function see(name: string, ms = 100): void {
    handheld.run(ms);
    visit(name);
  }
  function guess(...words: string[]): void {
    for (const word of words) call('guess', word);
  }
  function fromMenu(item: keyof typeof WORDLE_STEPS): void {
    call('pause');
    press(`${'x'.repeat(WORDLE_STEPS[item] - +(item === 'giveUp' && !hasMeanings(handheld)))}b`);
  }
  const settings = (language: string): unknown =>
    call('restore', [`settings|1|0||${JSON.stringify({ ...look, language })}`]);

  handheld.run(1200);
  for (const code of ['sv', 'pt']) handheld.putFile(`/${packFile(code)}`, buildPack(code));
  settings('sv');
  call('seed', 1);
  call('open', 'wordle', 7);
  guess('sköld', 'väder');
  see('wordle-swedish', 1500);
  settings('en');
  press('y');
  see('welcome');

  tourBee(handheld, (name, draw) => {
    draw();
    see(name);
  });

  call('open', 'wordle', 12);
  see('wordle-start');
  call('pause');
  press('aaa');
  see('wordle-setup');
  press('by');
  fromMenu('puzzle');
  see('wordle-number');
  press('y');
  fromMenu('language');
  see('wordle-languages');
  press('y');
  guess('raise');
  see('wordle-flip', 520);
  guess('mummy');
  see('wordle-refused');
  call('open', 'wordle', 'new');
  call('pause');
  press('aaaby');
  guess('raise', 'mould');
  handheld.run(1500);
  call('type', 'wh');
  see('wordle');
  call('hold', 'y');
  see('wordle-hint');
  if (hasMeanings(handheld)) {
    fromMenu('meanings');
    see('wordle-guesses');
    press('y');
  }
  fromMenu('giveUp');
  see('wordle-give-up');
  press('y');
  guess('fuzzy', 'jumpy', 'vivid', 'queue');
  see('wordle-lost', 1500);
  press('a');
  see('wordle-review');
  call('open', 'wordle', 1);
  guess('slate', 'round', readDictionary('wordle/en/answers.txt').slice(0, 5));
  see('wordle-won', 1500);
  press('y');
  see('wordle-statistics');

  call('open', 'today');
  see('today-date');
  call('open', 'wordle', '2027-09-21');
  guess('raise');
  call('open', 'wordle', '2027-09-22');
  guess('raise');
  call('open', 'today', '2027-09-22');
  see('today');
  press('aab');
  see('yesterday');
  press('ab');
  see('yesterday-word');

  for (const game of ['pong', 'snake', 'memory', 'invaders']) {
    call('open', game);
    see(`${game}-title`);
    press('b');
    see(game, game === 'invaders' ? 4000 : 1500);
  }
  call('open', 'settings');
  see('settings');
  press('xb');
  see('reset');
  press('yxb');
  see('about');
  press('yxb');
  see('hardware-test');
  call('open', 'bee', 'eadirst');
  guess('read');
  call('open', 'launcher');
  see('launcher');
}
