import { Sign } from '../../draw/characters.ts';
import { Light } from '../../draw/colours.ts';
import { commandOf, type Gesture, type Key } from '../../input/keys.ts';
import { languageName } from '../../languages.ts';
import { type Host, type Scene, TICKS_PER_SECOND } from '../../shell/game.ts';
import { createGrid } from './grid.ts';
import { createKeyboard } from './keyboard.ts';
import { type Layout, layOut } from './layout.ts';
import { toLetters } from './letters.ts';
import { lookFor } from './look.ts';
import { isOver, learn, Mark, Size, score } from './rules.ts';
import type { Session } from './session.ts';
import { drawStatus } from './status-line.ts';
import { createTyping, type Typing } from './typing.ts';

const MESSAGE_TICKS = 5 * TICKS_PER_SECOND;
const FLIP_TICKS = 14;
const TONES = [0, 262, 392, 523];

/** What the game screen leaves to the other screens. */
export interface Exits {
  showSetup(): void;
  hint(): string;
  /** Draws the outcome in place of the keyboard, and takes over the keys. */
  result(layout: Layout): Pick<Scene, 'input' | 'tick'>;
}

export interface Play extends Scene {
  /** Plays a word, or says why not. */
  submit(word: string): string | undefined;
  isRevealing(): boolean;
}

/** `idle` is given a tick whenever the player is not pressing anything. */
export function createPlay(host: Host, session: Session, exits: () => Exits, idle: () => void): Play {
  const { screen } = host;
  const { words } = session;
  const layout = layOut(screen);
  const look = lookFor(host.settings.contrast);
  const drawCell = createGrid(screen, layout.cell, look);
  const keyboard = createKeyboard(screen, layout.panel, words, host.hasJoystick, look);
  const { drawKey } = keyboard;
  let typing: Typing;
  let row = 0;
  let known: Record<string, Mark> = {};
  let result: ReturnType<Exits['result']> | undefined;
  let flipping: Mark[] | undefined;
  let flipTicks = 0;
  let messageTicks = 0;
  let quietTicks = 0;
  let onJoystick = false;

  function say(message?: string): void {
    const { number, hard } = session.progress.round;
    drawStatus(screen, layout.status, look, `${languageName(words.code)} #${number}${hard ? ' hard' : ''}`, message);
    messageTicks = message ? MESSAGE_TICKS : 0;
  }

  /** Gets ready for the next guess, or shows the outcome. */
  function startRow(): void {
    const { round } = session.progress;
    row = round.guesses.length;
    flipping = undefined;
    result = isOver(round) ? exits().result(layout) : undefined;
    if (result) return;
    // If the list has lost the answer, no letter may be skipped.
    typing = createTyping(keyboard.keys, words.accepts(round.answer) ? words.next : () => '', round.typed);
    host.hints({ y: row ? 'Delete|Hint' : 'Delete|Setup', b: 'Add|Enter', x: Sign.Left, a: Sign.Right });
    drawKey(typing.letter, known[typing.letter], true);
  }

  function drawCursorFrom(letter: string): void {
    if (letter === typing.letter) return;
    drawKey(letter, known[letter], false);
    drawKey(typing.letter, known[typing.letter], true);
  }

  function add(): void {
    if (typing.text.length === Size.Word) {
      say('Hold B to enter');
      return;
    }
    drawCell(row, typing.text.length, typing.letter);
    typing.add(onJoystick);
  }

  function remove(): void {
    typing.remove();
    drawCell(row, typing.text.length);
  }

  function submit(word: string): string | undefined {
    const fault = session.guess(word);
    if (fault) {
      say(fault);
      host.light(Light.Red, 600);
      host.beep(196, 120);
      return fault;
    }
    if (word !== typing.text) for (let column = 0; column < Size.Word; column++) drawCell(row, column, word[column]);
    drawKey(typing.letter, known[typing.letter], false);
    if (messageTicks) say();
    flipping = score(word, session.progress.round.answer);
    flipTicks = 0;
    return undefined;
  }

  function flip(marks: Mark[]): void {
    const guess = session.progress.round.guesses[row];
    const column = (flipTicks / FLIP_TICKS) | 0;
    const tick = (flipTicks++ % FLIP_TICKS) + 1;
    const turned = tick > FLIP_TICKS / 2;
    const fold = ((turned ? FLIP_TICKS - tick : tick) * layout.cell.height) / FLIP_TICKS;
    if (column === Size.Word) {
      learn(known, guess, marks);
      for (let at = 0; at < Size.Word; at++) drawKey(guess[at], known[guess[at]], false);
      startRow();
    } else {
      drawCell(row, column, guess[column], turned ? marks[column] : Mark.Unknown, fold | 0);
      if (tick === FLIP_TICKS / 2) host.beep(TONES[marks[column]], 60);
    }
  }

  function keepTyping(): void {
    if (!result && !flipping && typing.text !== session.progress.round.typed) session.keep(typing.text);
  }

  return {
    input(key: Key, gesture: Gesture): void {
      quietTicks = 0;
      const command = !result && !flipping && commandOf(key, gesture);
      if (result) result.input(key, gesture);
      if (!command) return;
      const { letter } = typing;
      if (gesture === 'hold') {
        keepTyping();
        if (command === 'choose') submit(typing.text);
        else if (row) say(exits().hint());
        else exits().showSetup();
        return;
      }
      if (command === 'choose') {
        add();
      } else if (command === 'back') {
        remove();
      } else {
        const across = command === 'next' ? 1 : command === 'previous' ? -1 : 0;
        onJoystick = key.length > 1;
        if (onJoystick) typing.letter = keyboard.neighbour(letter, across, across ? 0 : command === 'up' ? -1 : 1);
        else typing.step(across);
      }
      drawCursorFrom(letter);
    },
    tick(): void {
      if (flipping) {
        flip(flipping);
        return;
      }
      if (messageTicks && !--messageTicks) say();
      if (result) {
        if (result.tick) result.tick();
      } else if (!quietTicks) {
        keepTyping();
        typing.prepare();
      }
      if (++quietTicks > 15) idle();
    },
    enter(): void {
      const { round } = session.progress;
      known = {};
      for (let line = 0; line < Size.Guesses; line++) {
        const guess = round.guesses[line];
        const marks = guess ? score(guess, round.answer) : [];
        const text = guess || (line === round.guesses.length ? round.typed : '');
        if (guess) learn(known, guess, marks);
        for (let column = 0; column < Size.Word; column++) drawCell(line, column, text[column], marks[column]);
      }
      layout.drawGaps();
      say();
      if (!isOver(round)) keyboard.draw(known);
      startRow();
    },
    type(character: string): void {
      if (result || flipping) {
        if (result && character === '\n') result.input('b', 'tap');
        return;
      }
      const { letter } = typing;
      const typed = toLetters(character, words.alphabet);
      if (character === '\n') {
        submit(typing.text);
        return;
      }
      if (character === '\b') {
        remove();
      } else if (words.alphabet.indexOf(typed) >= 0 && typing.text.length < Size.Word) {
        typing.letter = typed;
        add();
      }
      drawCursorFrom(letter);
      keepTyping();
    },
    leave: keepTyping,
    submit,
    isRevealing: () => !!flipping,
  };
}
