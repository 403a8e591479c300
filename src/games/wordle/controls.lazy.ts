import type { Host } from '../../shell/game.ts';
import { fromLetters, toLetters } from './letters.ts';
import type createPages from './pages.lazy.ts';
import type { Pages } from './pages.lazy.ts';
import { createPlay, type Play } from './play.ts';
import type { Progress } from './progress.ts';
import { marksText, score } from './rules.ts';
import { openSession, type Session } from './session.ts';
import { statusOf } from './status.ts';
import type { View } from './view.ts';
import type { WordList } from './word-list.ts';

/** One language, open and on the glass. */
export interface Table {
  words: WordList;
  view: View;
  progress: Progress;
  /** Shows the game screen. */
  resume(): void;
  isShown(): boolean;
  switchTo(language: string): void;
}

export interface Controls {
  play: Play;
  session: Session;
  pages(): Pages;
  begin(number?: number): void;
  guess(text: string): string;
  status(): object;
}

/** All that the player can do, loaded once the first picture is up. */
export default function createControls(host: Host, table: Table, load: Host['load']): Controls {
  const session = openSession(table.words, host.saves, host.random, table.progress);
  let loaded: Pages | undefined;

  function pages(): Pages {
    loaded = loaded || load<typeof createPages>('pages')(host, session, table, begin);
    return loaded;
  }

  function begin(number?: number): void {
    play.keep();
    session.begin(number);
    // What was typed belongs to the old round, and must not be kept for this one.
    play.start();
    table.resume();
  }

  const play = createPlay(host, session, table.view, pages);
  return {
    play,
    session,
    pages,
    begin,
    guess(text: string): string {
      if (!table.isShown() || play.isRevealing()) table.resume();
      const word = toLetters(text.trim(), table.words.alphabet);
      const fault = play.submit(word);
      return fault ? fromLetters(fault) : marksText(score(word, session.progress.round.answer));
    },
    status(): object {
      const { round, statistics } = session.progress;
      return Object.assign(
        statusOf(round, table.words.code),
        { statistics },
        play.isRevealing() && { state: 'revealing' },
      );
    },
  };
}
