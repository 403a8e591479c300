import type { Game, Host, MenuItem, Scene } from '../../shell/game.ts';
import type { Bees } from './bees.ts';
import type { Dictionary } from './dictionary.ts';
import type createPages from './pages.lazy.ts';
import type { Pages } from './pages.lazy.ts';
import { createPlay, type Play } from './play.ts';
import type { PlayView } from './play-view.ts';
import { isWon, wordsIn } from './puzzle.ts';
import { RANK_NAMES, rankOf } from './rules.ts';
import { withGuessing } from './session.ts';
import type createVictory from './victory.lazy.ts';

/** A Bee, open and on the glass. */
export interface Table {
  dictionary: Dictionary;
  bees: Bees;
  view: PlayView;
  scene: Scene;
}

export interface Controls extends Required<Omit<Game, 'help'>> {
  play: Play;
}

/** All that the player can do, loaded once the first picture is up. */
export default function createControls(host: Host, table: Table): Controls {
  const session = withGuessing(table.dictionary, table.bees);
  const play = createPlay(host, session, table, {
    loadWords: pages,
    showWords: () => pages().showWords(),
    askForNew,
    celebrate: () => host.show(host.load<typeof createVictory>('victory')(host, session.bee, begin, resume)),
  });
  let loaded: Pages | undefined;

  function pages(): Pages {
    loaded = loaded || host.load<typeof createPages>('pages')(host, table.dictionary, session, resume);
    return loaded;
  }

  function resume(): void {
    // The other screens take a tenth of the heap, so they are not kept during play.
    loaded = undefined;
    host.show(play);
  }

  function begin(code?: string): void {
    session.begin(code);
    loaded = undefined;
    play.reset();
  }

  function askForNew(): void {
    const { bee } = session;
    if (isWon(bee) || !(bee.found || bee.bonus)) {
      begin();
      return;
    }
    const items = [
      { label: 'Keep playing', choose: resume },
      { label: 'Start a new Bee', choose: () => begin() },
    ];
    const text = `You have found ${bee.count} of ${bee.total} words. A new Bee ends this one.`;
    host.show(host.menu({ title: 'New Bee?', text, items, back: resume }));
    host.later(session.prepare);
  }

  return {
    play,
    start(wanted?: string): void {
      if (wanted === undefined) resume();
      else begin(wanted === 'new' ? undefined : wanted);
    },
    menu(back: () => void): MenuItem[] {
      const items = [{ label: 'New Bee', choose: askForNew }];
      return session.bee.serial > 1
        ? items.concat({ label: "Last Bee's answers", choose: () => pages().showLast(back) })
        : items;
    },
    guess(word: string): string {
      if (!host.isShown(play)) resume();
      return play.submit(word);
    },
    status(): object {
      const { code, found, bonus, total, score, points } = session.bee;
      return {
        letters: code,
        found: wordsIn(found),
        bonus: wordsIn(bonus),
        total,
        score,
        points,
        rank: RANK_NAMES[rankOf(score, points)],
      };
    },
  };
}
