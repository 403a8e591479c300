import { textOf } from '../../asset.ts';
import type { Gesture, Key } from '../../input/keys.ts';
import { BUILT_IN_LANGUAGE } from '../../languages.ts';
import { isRefusal } from '../../refusal.ts';
import type { Game, Host, Scene } from '../../shell/game.ts';
import type { CheckedPack } from './checked-pack.ts';
import type createControls from './controls.lazy.ts';
import type { Controls, Table } from './controls.lazy.ts';
import type openPack from './pack.lazy.ts';
import { loadProgress } from './progress.ts';
import { createView } from './view.ts';
import { openWordList, type WordList } from './word-list.ts';

/** A pack is checked only while no key has been touched for this long. */
const QUIET_TICKS = 15;

export default function createWordle(host: Host): Game {
  let table: Table;
  let loaded: Controls | undefined;
  let unchecked: CheckedPack | undefined;
  let quietTicks = QUIET_TICKS;

  // A change of language must not parse them again: by then the heap has no gap large enough.
  const modules: Record<string, unknown> = {};
  function load<Module>(name: string): Module {
    modules[name] = modules[name] || host.load(name);
    return modules[name] as Module;
  }

  function controls(): Controls {
    loaded = loaded || load<typeof createControls>('controls')(host, table, load);
    return loaded;
  }

  function enter(): void {
    table.view.draw((loaded ? loaded.session : table).progress.round);
    if (loaded) loaded.play.start();
  }

  function tick(): void {
    if (loaded) loaded.play.tick();
    if (unchecked && ++quietTicks > QUIET_TICKS && !(unchecked.sweep() && unchecked.sweep())) unchecked = undefined;
  }

  /** Whatever meets a damaged block of the pack ends in English. */
  function guarded<First, Second, Result>(action: (first: First, second: Second) => Result) {
    return (first?: First, second?: Second): Result | string => {
      try {
        return action(first as First, second as Second);
      } catch (error) {
        if (!unchecked || !unchecked.isDamaged()) throw error;
        return fallBack(error);
      }
    };
  }

  const scene: Scene = {
    input: guarded((key: Key, gesture: Gesture) => {
      quietTicks = 0;
      (loaded || controls()).play.input(key, gesture);
    }),
    tick: guarded(tick),
    enter: guarded(enter),
    leave: () => loaded && loaded.play.leave(),
    type: guarded((character: string) => controls().play.type(character)),
  };
  const resume = (): void => host.show(scene);

  function openWords(code: string): WordList {
    unchecked = undefined;
    if (code === BUILT_IN_LANGUAGE) return openWordList(host.asset('words'));
    unchecked = load<typeof openPack>('pack')(host, code);
    return Object.assign(openWordList(unchecked), { code });
  }

  function openLanguage(): void {
    loaded = undefined;
    try {
      const words = openWords(host.settings.language);
      const progress = loadProgress(words, host.saves, host.random);
      const view = createView(host, words, load, table && table.view);
      table = { words, progress, view, resume, isShown: () => host.isShown(scene), switchTo };
    } catch (error) {
      if (!isRefusal(error) || host.settings.language === BUILT_IN_LANGUAGE) throw error;
      fallBack(error);
      return;
    }
    resume();
    // Saving makes this the game that power-on resumes.
    host.later(guarded(() => controls().session.keep(controls().session.progress.round.typed)));
    host.later(guarded(() => controls().pages()));
  }

  function switchTo(language: string): void {
    host.configure({ language });
    openLanguage();
  }

  function fallBack(error: unknown): string {
    const text = `${(error as Error).message} Your games in that language are kept.`;
    if (loaded) loaded.play.keep();
    switchTo(BUILT_IN_LANGUAGE);
    host.show(host.reader('Back to English', text, resume));
    return text;
  }

  return {
    start: guarded((wanted?: string) => {
      if (!table) openLanguage();
      else if (wanted === undefined) resume();
      if (wanted !== undefined) controls().begin(wanted === 'new' ? undefined : +wanted);
    }),
    help: () => textOf(host.asset(host.settings.contrast ? 'help-contrast' : 'help')),
    menu: () => controls().pages().options(),
    guess: guarded((text: string) => controls().guess(text)),
    status(): object {
      guarded(controls)();
      return controls().status();
    },
  };
}
