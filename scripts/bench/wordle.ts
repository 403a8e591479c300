import { assetOf } from '../../src/asset.ts';
import { fromLetters } from '../../src/games/wordle/rules/letters.ts';
import { createTyping } from '../../src/games/wordle/rules/typing.ts';
import { openWordList, type WordList } from '../../src/games/wordle/rules/word-list.ts';
import { packFile } from '../../src/languages.ts';
import { buildPack, largestPack } from '../build/packs.ts';
import { benchPause } from './shell.ts';
import { type Stopwatch, TARGETS } from './stopwatch.ts';

const FLIP_MS = 1300;
/** A look at the finished board. */
const OUTCOME_MS = 1200;

/** The fewest presses that type and enter a word on four buttons. */
export function pressesFor(words: WordList, word: string): string {
  const typing = createTyping(words.alphabet, words.next, '');
  let presses = '';
  for (const letter of word) {
    const start = typing.letter;
    const [right, left] = [1, -1].map((direction) => {
      let count = 0;
      for (typing.letter = start; typing.letter !== letter; count++) typing.step(direction);
      return count;
    });
    presses += `${right <= left ? 'a'.repeat(right) : 'x'.repeat(left)}b`;
    typing.add();
  }
  return `${presses}B`;
}

function meanPresses(words: WordList): number {
  let sum = 0;
  for (let number = 1; number <= words.answerCount; number++) sum += pressesFor(words, words.answer(number)).length;
  return sum / words.answerCount;
}

/** Holds B on a full row, and times the frames of the flip by when their pixels arrive. */
function benchFlip(watch: Stopwatch): void {
  const { handheld } = watch;
  watch.hold(['b'], 'Wordle: submit a word, saved', { restMs: -1 });
  const frames: number[] = [];
  let bytes = handheld.panel.bytesSent;
  let busyAt = handheld.now;
  handheld.run(900, () => {
    if (handheld.panel.bytesSent === bytes) return false;
    if (handheld.now - busyAt > 5) frames.push(handheld.now);
    [bytes, busyAt] = [handheld.panel.bytesSent, handheld.now];
    return false;
  });
  for (let frame = 1; frame < frames.length; frame++) {
    watch.record('Wordle: frame to frame in the flip', { median: 17.5 }, frames[frame] - frames[frame - 1]);
  }
  watch.wait(FLIP_MS - 900);
}

function benchRound(watch: Stopwatch, words: WordList): void {
  const anyWord = (): string => words.answer(1 + watch.random.below(words.answerCount));
  const isOver = (): boolean => !!watch.call<{ answer: string | null }>('status').answer;
  watch.hold(['y'], 'Wordle: menu');
  watch.tap('y', 'Wordle: back to the game');
  watch.call('hold', 'y');
  for (const _ of ['hard mode', 'give up']) watch.tap('a');
  watch.read();
  watch.tap('b', 'Wordle: number entry');
  watch.tap('y');
  const { number } = watch.call<{ number: number }>('status');
  for (let move = 0; move < 8; move++) watch.tap(move < 5 ? 'a' : 'x', 'Wordle: move', TARGETS.move);
  for (let letter = 0; letter < 5; letter++) watch.tap('b', 'Wordle: add a letter', TARGETS.move);
  watch.tap('y', 'Wordle: delete a letter', TARGETS.move);
  watch.tap('b', 'Wordle: add a letter', TARGETS.move);
  benchFlip(watch);
  for (let guess = 0; guess < 2 && !isOver(); guess++) {
    watch.hold(['y'], 'Wordle: hint');
    watch.call('guess', fromLetters(anyWord()));
    watch.wait(FLIP_MS);
  }
  benchPause(watch, 'Wordle');
  watch.powerOn('Power-on to a resumed Wordle', {}, 'wordle');
  watch.call('guess', fromLetters(words.answer(number)));
  watch.wait(FLIP_MS + OUTCOME_MS);
  watch.tap('a', 'Wordle: review');
  watch.tap('y', 'Wordle: back to the game');
  watch.tap('y', 'Wordle: statistics');
  watch.tap('y');
  if (words.code === 'en') {
    watch.wait(OUTCOME_MS);
    watch.tap('x', 'Wordle: meaning');
    watch.tap('y');
  }
  watch.read();
  watch.tap('b', 'Wordle: next word');
  watch.wait(1500);
}

export function benchWordle(watch: Stopwatch, rounds: number, largeText: boolean): void {
  for (const language of ['en', largestPack().code]) {
    const pack = buildPack(language);
    const words = openWordList(assetOf(pack));
    if (language === 'en')
      watch.record('Wordle: mean presses a word', { median: 22, peer: '37', unit: 'presses' }, meanPresses(words));
    else watch.handheld.putFile(`/${packFile(language)}`, pack);
    watch.call('restore', [`settings|1|0||{"language":"${language}","largeText":${largeText}}`]);
    watch.request(`Open wordle (${language}) from the REPL`, TARGETS.open, 'open', 'wordle');
    watch.call('open', 'launcher');
    watch.read();
    watch.tap('b', `Open wordle (${language})`, TARGETS.open);
    watch.wait(language === 'en' ? 1500 : 3500);
    for (let round = 0; round < Math.ceil(rounds / 2); round++) benchRound(watch, words);
  }
}
