import { Colour, Light } from '../../draw/colours.ts';
import { collectGarbage } from '../../garbage.ts';
import { commandOf, type Gesture, type Key } from '../../input/keys.ts';
import { type Host, type Scene, TICKS_PER_SECOND } from '../../shell/game.ts';
import type { Table } from './controls.lazy.ts';
import { isWon } from './puzzle.ts';
import { Limit } from './rules.ts';
import type { Outcome, Session } from './session.ts';
import { arrange, KEY_PLACE, shuffle } from './shuffle.ts';

const MESSAGE_TICKS = 5 * TICKS_PER_SECOND;
const LIGHT_MS = 1200;
/** Where the joystick leads from each place of the honeycomb. */
const ABOVE = [5, 6, 0, 0, 1, 3, 4];
const BELOW = [2, 3, 5, 6, 6, 0, 1];

/** Where the game screen leads. */
export interface Exits {
  loadWords(): void;
  showWords(): void;
  askForNew(): void;
  celebrate(): void;
}

export interface Play extends Scene {
  /** Takes up the session's Bee afresh, and shows it. */
  reset(): void;
  submit(word: string): string;
  type(character: string): void;
}

function signalOf({ verdict, accepted }: Outcome): [colour: number, light: Light, hertz: number] {
  if (verdict === 'found') return [Colour.Green, Light.Green, 880];
  if (verdict === 'bonus') return [Colour.Sky, Light.Cyan, 988];
  if (accepted) return [Colour.Honey, verdict === 'buzzword' ? Light.Magenta : Light.Yellow, 1319];
  return verdict === 'already found' ? [Colour.White, Light.Blue, 440] : [Colour.Red, Light.Red, 220];
}

/** Takes over the table's scene. */
export function createPlay(host: Host, session: Session, { view, scene }: Table, exits: Exits): Play {
  const { drawCell } = view.hive;
  let letters = arrange(session.bee.code).toUpperCase();
  let typed = '';
  let cursor = KEY_PLACE;
  let messageTicks = 0;

  function draw(whole: boolean): void {
    messageTicks = 0;
    view.draw(session.bee, letters, typed, cursor, whole);
  }

  function moveTo(place: number): void {
    drawCell(cursor, letters[cursor], false);
    cursor = place;
    drawCell(place, letters[place], true);
  }

  function add(capital: string): void {
    if (typed.length === Limit.Longest) return;
    typed += capital;
    view.drawTyped(typed, typed.length - 1, letters[KEY_PLACE]);
  }

  function remove(): void {
    typed = typed.slice(0, -1);
    view.drawTyped(typed, typed.length, letters[KEY_PLACE]);
  }

  function submit(word: string): string {
    const { count: before, score: scoreBefore } = session.bee;
    const outcome = session.guess(word);
    const { bee } = session;
    typed = '';
    if (bee.count > before && isWon(bee)) {
      exits.celebrate();
      return outcome.message;
    }
    const signal = signalOf(outcome);
    view.drawMessage(outcome.message, signal[0]);
    host.light(signal[1], LIGHT_MS);
    host.beep(signal[2], 120);
    messageTicks = MESSAGE_TICKS;
    view.drawField(typed, '');
    if (bee.count > before) {
      view.drawProgress(bee, scoreBefore);
      view.drawRecent(bee);
    }
    return outcome.message;
  }

  /** By its first repeat a press is about to be a hold, which leaves just time to get ready for it. */
  function anticipate(key: Key): void {
    if (key === 'y') exits.loadWords();
    else if (key === 'x') session.prepare();
    else if (key !== 'a') session.consider(typed);
    collectGarbage();
  }

  function hold(key: Key): void {
    if (key === 'b' || key === 'press') {
      submit(typed);
    } else if (key === 'a') {
      letters = shuffle(letters, host.random);
      view.hive.draw(letters, cursor);
    } else if (key === 'x') {
      exits.askForNew();
    } else if (key === 'y') {
      exits.showWords();
    }
  }

  const play: Play = {
    input(key: Key, gesture: Gesture): void {
      // X and A also have holds, so here they move on a tap, not on the press.
      const command =
        key === 'a' || key === 'x' ? gesture === 'tap' && commandOf(key, 'press') : commandOf(key, gesture);
      if (gesture === 'hold') hold(key);
      else if (gesture === 'repeat' && !command) anticipate(key);
      else if (!command) return;
      else if (command === 'next') moveTo((cursor + 1) % Limit.Letters);
      else if (command === 'previous') moveTo((cursor + Limit.Letters - 1) % Limit.Letters);
      else if (command === 'choose') add(letters[cursor]);
      else if (command === 'back') remove();
      else if (view.hive.isComb) moveTo((command === 'up' ? ABOVE : BELOW)[cursor]);
    },
    tick(): void {
      if (messageTicks && !--messageTicks) view.drawPrompt(session.bee);
      // The next move starts by putting this cell back.
      view.hive.prepare(cursor, letters[cursor], false);
    },
    enter: () => draw(true),
    type(character: string): void {
      const capital = character.toUpperCase();
      if (character === '\n') submit(typed);
      else if (character === '\b') remove();
      else if (letters.indexOf(capital) >= 0) add(capital);
    },
    reset(): void {
      letters = arrange(session.bee.code).toUpperCase();
      typed = '';
      cursor = KEY_PLACE;
      if (host.isShown(scene)) draw(false);
      else host.show(scene);
    },
    submit,
  };
  return Object.assign(scene, play);
}
