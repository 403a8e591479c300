import { Light } from '../../../draw/colours.ts';
import { type Command, isJoystick, type Key } from '../../../input/keys.ts';
import { hasShortLabels } from '../../../shell/labels/room.ts';
import { guess, keep } from '../rules/moves.ts';
import { isOver, learn, Mark, Size, score, stateOf } from '../rules/rules.ts';
import { createTyping, type Typing } from '../rules/typing.ts';
import { createFlip, type Flip } from './flip.ts';
import { createMessage, type Message } from './message.ts';
import type { Play } from './play.ts';
import { createSteering } from './steering.ts';

/** The row that is being typed on the game screen, up to the turning of its tiles. */
export interface Row {
  typing: Typing;
  message: Message;
  isOver: boolean;
  flip?: Flip;
  /** Adds or deletes a letter, or moves the cursor. */
  edit(command: Command, key: Key): void;
  /** Makes this the typed row. */
  retype(wanted: string): void;
  /** Plays a word, or says why not. */
  submit(word: string): string | undefined;
  refuse(fault: string): string;
  /** Ends the flip, wherever it is, and goes on to the next row. */
  reveal(): void;
  /** Saves the half-typed row. */
  keep(): void;
  /** Does what can wait until just after a key, and composes the tiles that the next one will send. */
  follow(): void;
}

export function createRow(play: Play): Row {
  const { host, game, view, scene } = play;
  const { words } = game;
  const { grid, keyboard } = view;
  const { drawCell } = grid;
  const { drawKey } = keyboard;
  const steer = host.hasJoystick ? createSteering(keyboard) : undefined;
  const labelsChange = !host.settings.holds || hasShortLabels(host);
  let typing: Typing;
  let number = 0;
  let onJoystick = false;

  /** Takes up the round as the view has just drawn it. */
  function start(): void {
    const { round } = game.progress;
    number = round.guesses.length;
    // If the list has lost the answer, no letter may be skipped.
    typing = createTyping(keyboard.keys, words.accepts(round.answer) ? words.next : () => '', round.typed);
    typing.letter = view.cursor;
    view.cursor = '';
    row.typing = typing;
    row.isOver = isOver(round);
  }

  function add(): void {
    drawCell(number, typing.text.length, typing.letter, Mark.Unknown);
    typing.add(onJoystick);
  }

  function remove(): void {
    typing.remove();
    drawCell(number, typing.text.length, '', Mark.Unknown);
  }

  function followFrom(letter: string, text: string): void {
    if (labelsChange && text !== typing.text) view.drawLabels(typing.text);
    if (letter === typing.letter) return;
    drawKey(letter, view.known[letter]);
    drawKey(typing.letter, view.known[typing.letter], true);
  }

  const message = createMessage(host.screen, view.layout.status, (wasLong) => {
    row.keep();
    view.cursor = typing.letter;
    if (wasLong) view.draw();
    else view.drawStatus();
    view.cursor = '';
  });

  const row = {
    message,
    edit(command: Command, key: Key): void {
      const { letter, text } = typing;
      if (command === 'choose') add();
      else if (command === 'back') remove();
      else {
        const across = command === 'next' ? 1 : command === 'previous' ? -1 : 0;
        onJoystick = !!steer && isJoystick(key);
        if (steer && onJoystick) typing.letter = steer(letter, across, across ? 0 : command === 'up' ? -1 : 1);
        else if (across) typing.step(across);
      }
      followFrom(letter, text);
    },
    retype(wanted: string): void {
      const { letter, text } = typing;
      while (wanted.indexOf(typing.text)) remove();
      while (typing.text !== wanted) {
        typing.letter = wanted[typing.text.length];
        add();
      }
      followFrom(letter, text);
      row.keep();
    },
    refuse(fault: string): string {
      message.say(fault);
      host.light(Light.Red, 600);
      host.beep(196, 120);
      return fault;
    },
    submit(word: string): string | undefined {
      const fault = guess(game, word);
      if (fault) return row.refuse(fault);
      for (let column = 0; word !== typing.text && column < Size.Word; column++)
        drawCell(number, column, word[column], Mark.Unknown);
      drawKey(typing.letter, view.known[typing.letter]);
      row.flip = createFlip(play, number, word, score(word, game.progress.round.answer));
      scene.realtime = true;
      return undefined;
    },
    reveal(): void {
      const { round } = game.progress;
      const word = round.guesses[number];
      const flip = row.flip as Flip;
      flip.finish();
      row.flip = undefined;
      scene.realtime = false;
      learn(view.known, word, flip.marks);
      for (let at = 0; at < Size.Word; at++) drawKey(word[at], view.known[word[at]]);
      if (!number || number + 1 === view.layout.rows || isOver(round)) view.drawStatus();
      view.drawPrompt();
      if (isOver(round)) host.light(stateOf(round) === 'won' ? Light.Green : Light.Red, 1500);
      start();
    },
    keep(): void {
      if (!row.isOver && !row.flip && typing.text !== game.progress.round.typed) keep(game, typing.text);
    },
    follow(): void {
      row.keep();
      typing.readAhead();
      grid.compose(typing.letter, Mark.Unknown);
      keyboard.compose(typing.letter, view.known[typing.letter]);
    },
  } as Row;
  start();
  return row;
}
