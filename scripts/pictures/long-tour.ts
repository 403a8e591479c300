import { storeRecords } from '../../devices/flash-image/records.ts';
import { call as callOn, DEFAULT_BATTERY_VOLTS, type Handheld } from '../../devices/virtual/handheld.ts';
import { SHELF_SIZE } from '../../src/games/bee/rules/shelf.ts';
import type { Settings } from '../../src/shell/settings/settings.ts';
import { play } from '../bench/bots/bot.ts';
import { botsFor } from '../bench/bots/bots.ts';
import { savesOn } from '../soak/save-area.ts';
import { beeWords, hasMeanings, LARGEST_BEE, MENU_STEPS } from './bee-tour.ts';

/** As long as a name and a greeting may be. */
const GIFT = {
  owner: 'Wilhelmina Maude',
  greeting:
    'WOW, many happy returns Mummy, from William, Zoë, Maximilian and Wilhelmina. We hope you win many, many games with me!',
};
/** Has the longest word, "unconsciousness". */
const LONGEST_WORD_BEE = 'uncosie';
/** Has "cocoon", whose meaning is among the longest. */
const LONGEST_MEANING_BEE = 'constri';
const A_WORD_FOR_EACH_VERDICT = 'con cake cccc coin COIN citron constrict constriction constrictions constrictor'.split(
  ' ',
);
const ARCADE = ['pong', 'snake', 'memory', 'invaders'];
const BESTS = ARCADE.map((game) => `${game}|1|0|Best 888880|888880`);
const UNUSABLE_SAVES = { 'save-unreadable': 'wordle-en|2|1||{}', 'save-newer': 'wordle-en|99|1||{}' };
/** Saves of word lists that are not installed, which leave little room. */
const CROWDED = Array.from({ length: 115 }, (_, at) => `wordle-spellwk${at}-x-past|2|0||{"done":"","boards":[]}`);
const MOST_PAGES = 12;

/** Follows `tour`: the later pages, the rare screens and the longest content. */
export function longTour(handheld: Handheld, look: Partial<Settings>, visit: (name: string) => void): void {
  const call = (method: string, ...values: unknown[]): unknown => callOn(handheld, method, ...values);
  const press = (keys: string): void => [...keys].forEach((key) => void call('press', key));
  const guess = (...words: string[]): void => words.forEach((word) => void call('guess', word));
  const status = (): { stage?: string; score?: number; dialog?: boolean } => callOn(handheld, 'status');
  const picture = (): string => Buffer.from(handheld.panel.pixels().buffer).toString('latin1');
  function see(name: string, ms = 100): void {
    handheld.run(ms);
    visit(name);
  }
  /** Turns pages with `keys` until one comes again. */
  function seePages(name: string, keys = 'a', most = MOST_PAGES): void {
    const seen = new Set<string>();
    for (handheld.run(100); seen.size < most && !seen.has(picture()); handheld.run(100)) {
      visit(`${name}-${seen.add(picture()).size}`);
      press(keys);
    }
  }
  function fromPause(keys: string): void {
    call('pause');
    press(keys);
  }
  const startWith = (settings: Partial<Settings>, ...saves: string[]): unknown =>
    call('restore', [`settings|1|0||${JSON.stringify({ ...look, language: 'en', ...settings })}`, ...saves]);

  startWith({ language: 'pt' }, ...BESTS);
  press('y');
  seePages('launcher-help');
  call('open', 'settings');
  seePages('settings', 'aaa', 5);
  fromPause('ab');
  seePages('settings-help');
  call('open', 'launcher');
  call('open', 'settings');
  press('xxb');
  seePages('about');
  press('yabxb');
  see('reset-question');

  call('open', 'wordle', 3);
  guess('ações', 'órgão');
  see('wordle-portuguese', 1500);
  fromPause('');
  seePages('wordle-pause', 'aaa', 3);
  press('y');
  fromPause('ab');
  seePages('wordle-help');

  startWith({}, ...BESTS);
  call('open', 'wordle', 1);
  guess('fuzzy', 'jumpy', 'vivid', 'queue', 'mummy');
  call('type', 'wha');
  see('wordle-last-guess', 1500);
  call('type', 'ck');
  see('wordle-full-row');
  guess('whack');
  handheld.run(1500);
  if (hasMeanings(handheld)) {
    press('x');
    seePages('wordle-meaning');
    press('y');
  }
  press('y');
  seePages('wordle-statistics');

  call('open', 'bee', LONGEST_MEANING_BEE);
  for (const word of A_WORD_FOR_EACH_VERDICT) {
    guess(word);
    see(`bee-verdict-${word.toLowerCase()}`);
  }
  guess('cocoon');
  if (hasMeanings(handheld)) {
    call('hold', 'y');
    call('hold', 'b');
    press('b');
    seePages('bee-longest-meaning');
  }
  call('open', 'bee');
  fromPause('');
  seePages('bee-pause', 'aaaa', 3);
  press('y');
  fromPause('ab');
  seePages('bee-help');
  call('open', 'bee', LONGEST_WORD_BEE);
  guess('unconsciousness', 'consciousness', 'conscious');
  see('bee-longest-word');
  call('hold', 'y');
  seePages('bee-longest-words');
  call('open', 'bee', LARGEST_BEE);
  const longest = beeWords(LARGEST_BEE).sort((one, other) => other.length - one.length);
  guess(...longest.slice(0, 24), ...beeWords(LARGEST_BEE, true).slice(0, 2));
  see('bee-largest');
  call('hold', 'y');
  seePages('bee-largest-words', 'a', 2);
  for (const item of ['hints', 'ranks', 'statistics'] as const) {
    call('open', 'bee');
    fromPause(`${'x'.repeat(MENU_STEPS[item])}b`);
    seePages(`bee-largest-${item}`, 'a', 4);
  }

  for (const holds of [true, false]) {
    const name = holds ? 'bee-quick' : 'bee-quick-no-holds';
    startWith({ quickKeys: true, holds });
    call('open', 'bee', 'wadhmno');
    see(`${name}-lesson`);
    press('x');
    see(`${name}-half-code`, 1500);
    call('type', 'whom');
    see(`${name}-spelt`, 500);
    call('type', '\n');
    see(name, 4500);
    fromPause('ab');
    seePages(`${name}-help`);
  }
  startWith({ holds: false }, ...BESTS);
  call('open', 'bee', 'constri');
  guess('coin', 'sonic', 'tonic', '-hint');
  call('type', 'corn');
  see('bee-no-holds', 4500);
  press('aaaab');
  seePages('bee-offer', 'b', 1);
  call('open', 'today');
  fromPause('');
  seePages('today-pause', 'aaaa', 2);
  press('y');
  fromPause('ab');
  seePages('today-help');

  startWith({}, ...CROWDED);
  call('open', 'bee');
  seePages('make-room', 'b', 1);
  startWith({});
  for (let count = 0; count < SHELF_SIZE; count++) {
    call('open', 'bee', 'new');
    guess(beeWords(callOn<{ letters: string }>(handheld, 'status').letters)[0]);
  }
  call('hold', 'x');
  seePages('bee-new-on-full-shelf', 'b', 1);
  call('open', 'bee', 'new');
  see('bee-full-shelf');

  startWith({}, ...BESTS);
  for (const game of ARCADE) {
    call('open', game);
    see(`${game}-best`);
    press('a');
    seePages(`${game}-help`);
    press('yb');
    // Left alone, each game is soon lost, except that Memory waits for a wrong answer.
    while (status().stage === 'play') {
      handheld.run(2000);
      if (game === 'memory' && status().stage === 'play') press('a');
    }
    see(`${game}-over`);
  }

  startWith({}, 'snake|1|0|Best 1|1');
  call('open', 'snake');
  play(handheld, botsFor(handheld.board).snake, 30_000, () => (status().score ?? 0) > 1);
  while (status().stage === 'play') handheld.run(1000);
  see('new-best');

  // A restore would refuse these, so they are put straight into flash.
  const settings = `settings|1|0||${JSON.stringify({ ...look, language: 'en' })}`;
  for (const [name, save] of Object.entries(UNUSABLE_SAVES)) {
    savesOn(handheld.flash).replace([settings, save]);
    handheld.reboot();
    handheld.run(2000);
    seePages(name);
  }

  startWith({ language: 'la' });
  call('open', 'wordle');
  seePages('pack-missing');

  storeRecords(handheld.flash, { gift: GIFT });
  handheld.reboot();
  handheld.run(1500);
  for (let page = 1; status().dialog; page++) {
    see(`greeting-${page}`);
    press('b');
  }
  call('open', 'launcher');
  see('launcher-owner');
  handheld.usbPower = false;
  handheld.batteryVolts = 3.3;
  for (let waited = 0; waited < 20 && !status().dialog; waited++) handheld.run(5000);
  seePages('battery-low');
  handheld.batteryVolts = DEFAULT_BATTERY_VOLTS;
}
