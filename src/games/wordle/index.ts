import { BUILT_IN_LANGUAGE, languageName, packFile } from '../../languages.ts';
import { isRefusal, refusal } from '../../refusal.ts';
import type { Game, Host } from '../../shell/game.ts';
import type checkPack from './checked-pack.lazy.ts';
import type { CheckedPack } from './checked-pack.lazy.ts';
import { fromLetters, toLetters } from './letters.ts';
import type createPages from './pages.lazy.ts';
import type { Navigation, Pages } from './pages.lazy.ts';
import { createPlay, type Play } from './play.ts';
import { marksText, score } from './rules.ts';
import { openSession, type Session } from './session.ts';
import { openWordList, type WordList } from './word-list.ts';

export default function createWordle(host: Host): Game {
  let session: Session;
  let play: Play;
  let pack: CheckedPack | undefined;
  let loaded: Pages | undefined;

  function pages(): Pages {
    loaded = loaded || host.load<typeof createPages>('pages')(host, navigation);
    return loaded;
  }

  function openWords(code: string): WordList {
    pack = undefined;
    if (code === BUILT_IN_LANGUAGE) return openWordList(host.asset('words'));
    const file = host.file(packFile(code));
    if (!file) throw refusal(`The ${languageName(code)} pack is not installed.`);
    pack = host.load<typeof checkPack>('checked-pack')(file, languageName(code));
    return Object.assign(openWordList(pack), { code });
  }

  /** Runs work that reads a pack. If the pack fails, English takes over and the player is told. */
  function orEnglish(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isRefusal(error) || host.settings.language === BUILT_IN_LANGUAGE) throw error;
      host.configure({ language: BUILT_IN_LANGUAGE });
      openLanguage();
      host.show(
        host.reader('Back to English', `${error.message} Your games in that language are kept.`, navigation.resume),
      );
    }
  }

  function openLanguage(): void {
    session = openSession(openWords(host.settings.language), host.saves, host.random);
    play = createPlay(host, session, pages, () => {
      if (pack) orEnglish(sweep);
    });
    // With the picture up, there is time to become the game that power-on resumes, and to load the other screens.
    host.later(() => {
      session.keep(session.progress.round.typed);
      pages();
    });
  }

  function enterLanguage(): void {
    orEnglish(() => {
      openLanguage();
      navigation.resume();
    });
  }

  function sweep(): void {
    if (pack && !(pack.sweep() && pack.sweep())) pack = undefined;
  }

  const navigation: Navigation = {
    session: () => session,
    resume: () => host.show(play),
    begin(number?: number): void {
      // Leaving the game screen saves its half-typed row, which belongs to the old round.
      if (host.isShown(play) && play.leave) play.leave();
      session.begin(number);
      if (host.isShown(play)) play.enter();
      else navigation.resume();
    },
    switchTo(language: string): void {
      host.configure({ language });
      enterLanguage();
    },
  };

  return {
    start(wanted?: string): void {
      if (!session) enterLanguage();
      else if (wanted === undefined) navigation.resume();
      if (wanted !== undefined) navigation.begin(wanted === 'new' ? undefined : +wanted);
    },
    help: () => pages().help,
    menu: () => pages().options(),
    guess(text: string): string {
      if (!host.isShown(play) || play.isRevealing()) navigation.resume();
      const word = toLetters(text.trim(), session.words.alphabet);
      const fault = play.submit(word);
      return fault ? fromLetters(fault) : marksText(score(word, session.progress.round.answer));
    },
    status: () => pages().status(play.isRevealing()),
  };
}
