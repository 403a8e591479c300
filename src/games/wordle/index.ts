import { BUILT_IN_LANGUAGE, languageName, packFile } from '../../languages.ts';
import { isRefusal, refusal } from '../../refusal.ts';
import type { Game, Host, Scene } from '../../shell/game.ts';
import type checkPack from './checked-pack.lazy.ts';
import type { CheckedPack } from './checked-pack.lazy.ts';
import type createControls from './controls.lazy.ts';
import type { Controls, Table } from './controls.lazy.ts';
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

  function controls(): Controls {
    loaded = loaded || host.load<typeof createControls>('controls')(host, table);
    return loaded;
  }

  const scene: Scene = {
    input(key, gesture): void {
      quietTicks = 0;
      (loaded || controls()).play.input(key, gesture);
    },
    tick(): void {
      if (loaded) loaded.play.tick();
      if (unchecked && ++quietTicks > QUIET_TICKS) orEnglish(sweep);
    },
    enter(): void {
      table.view.draw((loaded ? loaded.session : table).progress.round);
      if (loaded) loaded.play.start();
    },
    leave: () => loaded && loaded.play.keep(),
    type: (character) => controls().play.type(character),
  };
  const resume = (): void => host.show(scene);

  function sweep(): void {
    if (unchecked && !(unchecked.sweep() && unchecked.sweep())) unchecked = undefined;
  }

  function openWords(code: string): WordList {
    unchecked = undefined;
    if (code === BUILT_IN_LANGUAGE) return openWordList(host.asset('words'));
    const file = host.file(packFile(code));
    if (!file) throw refusal(`The ${languageName(code)} pack is not installed.`);
    unchecked = host.load<typeof checkPack>('checked-pack')(file, languageName(code));
    return Object.assign(openWordList(unchecked), { code });
  }

  function openLanguage(): void {
    loaded = undefined;
    const words = openWords(host.settings.language);
    const progress = loadProgress(words, host.saves, host.random);
    table = { words, progress, view: createView(host, words), resume, isShown: () => host.isShown(scene), switchTo };
    resume();
    // Saving makes this the game that power-on resumes.
    host.later(() => orEnglish(() => controls().session.keep(controls().session.progress.round.typed)));
    host.later(() => controls().pages());
  }

  function switchTo(language: string): void {
    host.configure({ language });
    orEnglish(openLanguage);
  }

  /** Runs work that reads a pack. If the pack fails, English takes over and the player is told. */
  function orEnglish(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isRefusal(error) || host.settings.language === BUILT_IN_LANGUAGE) throw error;
      switchTo(BUILT_IN_LANGUAGE);
      host.show(host.reader('Back to English', `${error.message} Your games in that language are kept.`, resume));
    }
  }

  return {
    start(wanted?: string): void {
      if (!table) orEnglish(openLanguage);
      else if (wanted === undefined) resume();
      if (wanted !== undefined) controls().begin(wanted === 'new' ? undefined : +wanted);
    },
    help: () => controls().pages().help,
    menu: () => controls().pages().options(),
    guess: (text) => controls().guess(text),
    status: () => controls().status(),
  };
}
