import type { KeyName } from '../../devices/virtual/wiring.ts';
import { PAUSE_MS } from '../../src/input/gestures.ts';
import { buildParts } from '../build/firmware.ts';
import { beeWords, LARGEST_BEE, MENU_STEPS } from '../pictures/bee-tour.ts';
import { largestBees } from '../soak/large-saves.ts';
import { savesOn } from '../soak/save-area.ts';
import { benchPause } from './shell.ts';
import { type Stopwatch, TARGETS } from './stopwatch.ts';

const RESUME = { peer: '9,100' };
const NEW_BEE = { peer: '20,300 a candidate' };

function benchPages(watch: Stopwatch): void {
  function read(key: KeyName, name?: string): void {
    watch.tap(key, name);
    watch.read();
  }
  function fromMenu(item: keyof typeof MENU_STEPS): void {
    watch.hold(['y', 'b'], 'Bee: pause', {}, PAUSE_MS);
    for (let step = 0; step < MENU_STEPS[item]; step++) watch.tap('x');
    watch.read();
    read('b', `Bee: ${item} from the menu`);
  }
  watch.hold(['y'], 'Bee: your words');
  watch.read();
  read('b', 'Bee: hints');
  read('a', 'Bee: turn a page');
  read('b', 'Bee: a word to hint at');
  read('b', 'Bee: one more letter');
  read('a', 'Bee: a clue');
  read('y', 'Bee: back a page');
  read('y', 'Bee: back to the game');
  watch.hold(['y'], 'Bee: your words');
  watch.read();
  watch.hold(['b'], 'Bee: choose a word');
  watch.read();
  read('b', 'Bee: a meaning');
  for (const _ of ['your words', 'pages']) watch.tap('y');
  read('y', 'Bee: back to the game');
  for (const item of ['ranks', 'statistics', 'shelf', 'code'] as const) {
    fromMenu(item);
    read('y', 'Bee: back to the game');
  }
  fromMenu('hints');
  watch.tap('y');
  fromMenu('answers');
  read('a');
  read('b', 'Bee: answers');
  read('a', 'Bee: turn a page');
  watch.tap('y');
}

function benchKeys(watch: Stopwatch, moveKey: KeyName): void {
  for (let letter = 0; letter < 3; letter++) {
    for (let move = watch.random.below(3); move >= 0; move--) watch.tap(moveKey, 'Bee: move', TARGETS.move);
    watch.tap('b', 'Bee: add a letter', TARGETS.move);
  }
  watch.hold(['a'], 'Bee: shuffle');
  for (let letter = 0; letter < 3; letter++) watch.tap('y', 'Bee: delete a letter', TARGETS.move);
}

function timeGuess(watch: Stopwatch, word: string): number {
  const { handheld } = watch;
  // A new rank lights it again after the word before.
  handheld.run(3000, () => !watch.isLit());
  handheld.sendSerial(Buffer.from(`hivecade.guess('${word}')`));
  handheld.run(100);
  const start = handheld.now;
  handheld.sendSerial(Buffer.from('\r'));
  handheld.run(500, () => watch.isLit());
  const time = handheld.now - start;
  handheld.run(300);
  return time;
}

/** Each is timed to the LED, which follows the save and the message. */
function benchGuesses(watch: Stopwatch): void {
  const { letters } = watch.call<{ letters: string }>('status');
  const some = (words: string[]): string[] => words.filter((_, index) => index % 9 === 1).slice(0, 4);
  const kinds = { required: some(beeWords(letters)), bonus: some(beeWords(letters, true)), refused: [letters] };
  for (const [kind, words] of Object.entries(kinds))
    for (const [index, word] of words.entries()) {
      watch.wait(1300);
      if (index & 1 && watch.handheld.board.led) {
        watch.record(`Bee: a ${kind} word from the REPL, saved and confirmed`, {}, timeGuess(watch, word));
      } else {
        watch.call('type', word);
        watch.wait(300);
        watch.hold(['b'], 'Bee: a word, to the last pixel', {}, undefined, `Bee: a ${kind} word, saved and confirmed`);
      }
    }
  watch.call('type', '\b'.repeat(letters.length));
}

/** The shelf is full of the largest Bees. */
export async function benchBee(watch: Stopwatch, rounds: number, largeText: boolean): Promise<void> {
  // The offer of quick keys comes only once, and would be timed as part of a word.
  const records = largestBees(await buildParts()).records.map((record) =>
    record.replace('"taught":', '"wasOffered":true,$&'),
  );
  savesOn(watch.handheld.flash).replace([...records, `settings|1|0||{"largeText":${largeText}}`]);
  watch.powerOn('Power-on to the largest Bee, with every word', {}, 'bee');
  watch.wait(1500);
  watch.call('open', 'bee', 'new');
  watch.wait(500);
  for (let round = 0; round < 10 * rounds; round++) {
    watch.request('New Bee, from the REPL', NEW_BEE, 'open', 'bee', 'new');
    watch.wait(200);
  }
  for (let round = 0; round < 2 * rounds; round++) watch.hold(['x'], 'New Bee, by holding X', NEW_BEE);
  watch.request('The largest Bee, by its code', {}, 'open', 'bee', LARGEST_BEE);
  for (let round = 0; round < rounds; round++) {
    watch.call('open', 'bee', 'new');
    watch.wait(1500);
    benchKeys(watch, round & 1 ? 'a' : 'x');
    benchGuesses(watch);
    benchPause(watch, 'Bee');
    watch.hold(['x'], 'Bee: ask about a new one');
    watch.tap('y');
    watch.powerOn('Power-on to a resumed Bee', RESUME, 'bee');
    watch.call('open', 'launcher');
    watch.read();
    watch.tap('b', 'Open bee, to go on with a puzzle', TARGETS.open);
    benchPages(watch);
  }
}

/** A then X is a letter's code on every board, or else two letters. */
export function benchQuickKeys(watch: Stopwatch, rounds: number, largeText: boolean): void {
  watch.call('restore', [`settings|1|0||{"quickKeys":true,"largeText":${largeText}}`]);
  watch.call('open', 'bee', 'new');
  watch.read();
  for (let round = 0; round < 3 * rounds; round++)
    for (const key of ['a', 'x'] as const) watch.tap(key, 'Bee: a quick key', TARGETS.move);
}
