import type { Key } from '../input/keys.ts';
import { createRandom } from '../random.ts';
import { isRefusal, refusal } from '../refusal.ts';
import type restore from './repl-restore.lazy.ts';
import type { Shell } from './shell.ts';

const KEYS = ['a', 'b', 'x', 'y', 'up', 'down', 'left', 'right', 'press'];

/** The `hivecade` object of the USB console. */
export default function createRepl(shell: Shell): object {
  const { host, platform, saves } = shell;

  /** Refusals go back to the caller alone; faults also get their screen. */
  function act<Result>(action: () => Result): Result {
    if (!platform.bundle.intact()) throw refusal('The program was replaced. Type .load to start it.');
    shell.power.touch(platform.millis());
    try {
      return action();
    } catch (error) {
      if (!isRefusal(error)) shell.dialogs().fault(error);
      throw error;
    }
  }

  function status(): object {
    return Object.assign({ game: shell.gameId }, shell.game && shell.game.status());
  }

  function open(id: string, argument?: string | number): void {
    const ids = shell.gameIds.concat('launcher');
    if (ids.indexOf(id) < 0) throw refusal(`There is no game "${id}". Choose from: ${ids.join(', ')}.`);
    const before = shell.game ? shell.gameId : 'launcher';
    try {
      shell.open(id, argument === undefined ? undefined : String(argument).trim().toLowerCase());
    } catch (error) {
      if (isRefusal(error) && id !== before) shell.open(before);
      throw error;
    }
  }

  function push(key: Key, gesture: 'tap' | 'hold'): void {
    if (KEYS.indexOf(key) < 0) throw refusal(`There is no key "${key}". Choose from: ${KEYS.join(', ')}.`);
    const { scene } = shell;
    scene.input(key, 'press');
    if (scene === shell.scene) scene.input(key, gesture);
    if (scene === shell.scene) scene.input(key, 'release');
  }

  function guess(word: string): string {
    if (!shell.game || !shell.game.guess) throw refusal("Open a word game first: hivecade.open('bee')");
    if (typeof word !== 'string') throw refusal("Put the word in quotes: hivecade.guess('coin')");
    return shell.game.guess(word);
  }

  function type(text: string): boolean {
    const takesTyping = !!shell.scene.type;
    for (const character of String(text)) if (shell.scene.type) shell.scene.type(character);
    return takesTyping;
  }

  return {
    help: (): void => act(() => platform.log(platform.bundle.load('shell/repl-help'))),
    status,
    open: (id: string, argument?: string | number): void => act(() => open(id, argument)),
    guess: (word: string): string => act(() => guess(word)),
    type: (text: string): boolean => act(() => type(text)),
    press: (key: Key): void => act(() => push(key, 'tap')),
    hold: (key: Key): void => act(() => push(key, 'hold')),
    pause: (): void => act(() => shell.dialogs().pause()),
    seed(seed: number): void {
      Object.assign(host.random, createRandom(seed));
      shell.seeded = true;
    },
    about: (): object => ({ version: platform.version, board: platform.boardId, build: platform.bundle.stamp }),
    saves: saves.texts,
    restore: (records: string[]): void =>
      act(() => platform.bundle.load<typeof restore>('shell/repl-restore')(shell, records)),
  };
}
