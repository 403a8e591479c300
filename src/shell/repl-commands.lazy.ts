import { fromFontCodes } from '../draw/characters.ts';
import { EDITION } from '../edition.ts';
import { KEYS, type Key } from '../input/keys.ts';
import { createRandom } from '../random.ts';
import { isRefusal, refusal } from '../refusal.ts';
import { t } from '../text.ts';
import { restore } from './configure.lazy.ts';
import { showFault, showPause } from './dialogs.lazy.ts';
import type { Power } from './power.ts';
import { checkedRecords, helpText, savesText, setToday } from './repl-tools.lazy.ts';
import { SETTINGS_KEY } from './settings/settings.ts';
import { LAUNCHER, type Shell } from './shell.ts';

/** What the USB console can ask for. @external */
export interface Commands {
  help(): void;
  status(): object;
  open(id: string, argument?: string | number): void;
  guess(word: string): string;
  type(text: string): boolean;
  press(key: Key): void;
  hold(key: Key): void;
  pause(): void;
  seed(seed: number): void;
  today(date: string): void;
  define(word: string): string;
  saves(game?: string): string[];
  restore(records: unknown): void;
}

function commandsFor(shell: Shell, power: Power): Commands {
  const { host, platform } = shell;

  /** Like a key, it wakes the screen, and has the shell look ahead afresh. */
  function play<Result>(action: () => Result): Result {
    power.touch(platform.millis());
    shell.wasPlayedByRepl = true;
    return action();
  }

  function open(id: string, argument?: string | number): void {
    const ids = Object.keys(platform.games).concat(SETTINGS_KEY, LAUNCHER);
    if (ids.indexOf(id) < 0) throw refusal(t.untranslated`There is no game "${id}". Choose from: ${ids.join(', ')}.`);
    const before = shell.game ? shell.gameId : LAUNCHER;
    try {
      shell.open(id, argument === undefined ? undefined : String(argument).trim().toLowerCase());
    } catch (error) {
      if (isRefusal(error) && !error.remedy && id !== before) shell.open(before);
      throw error;
    }
  }

  function push(key: Key, gesture: 'tap' | 'hold'): void {
    if (KEYS.indexOf(key) < 0)
      throw refusal(t.untranslated`There is no key "${key}". Choose from: ${KEYS.join(', ')}.`);
    const { scene } = shell;
    scene.input(key, 'press');
    if (scene === shell.scene) scene.input(key, gesture);
    if (scene === shell.scene) scene.input(key, 'release');
  }

  function guess(word: string): string {
    if (!shell.game || !shell.game.guess) throw refusal(t.untranslated`Open a word game first: hivecade.open('bee')`);
    if (typeof word !== 'string') throw refusal(t.untranslated`Put the word in quotes: hivecade.guess('coin')`);
    return shell.game.guess(word);
  }

  function type(text: string): boolean {
    const takesTyping = !!shell.scene.type;
    for (const character of String(text)) if (shell.scene.type) shell.scene.type(character);
    return takesTyping;
  }

  const status = (): object =>
    Object.assign(
      { game: shell.gameId },
      shell.game && shell.game.status(),
      shell.scene.dialog && { dialog: true },
      shell.scene.dialog === 'question' && { question: true },
    );

  return {
    help: () => platform.log(helpText()),
    status,
    open: (id, argument) => play(() => open(String(id), argument)),
    guess: (word) => play(() => guess(word)),
    type: (text) => play(() => type(text)),
    press: (key) => play(() => push(key, 'tap')),
    hold: (key) => play(() => push(key, 'hold')),
    pause: () => play(() => showPause(shell)),
    seed(seed: number): void {
      Object.assign(host.random, createRandom(seed));
      shell.seeded = true;
    },
    today: (date) => setToday(shell, date),
    define: (word) => platform.define(host, word),
    saves: (game) => savesText(shell, game),
    restore: (records) => play(() => restore(shell, checkedRecords(platform, records))),
  };
}

/** Refusals go back to the caller alone; faults also get their screen. */
export function runCommand(shell: Shell, power: Power, name: keyof Commands, values: never[]): unknown {
  try {
    return (commandsFor(shell, power)[name] as (...given: never[]) => unknown)(...values);
  } catch (error) {
    if (!isRefusal(error) || error.remedy) showFault(shell, error);
    if (EDITION !== 'en' && isRefusal(error)) error.message = fromFontCodes(error.message);
    throw error;
  }
}
