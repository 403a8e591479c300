import { BUILT_IN_LANGUAGE } from '../../languages.ts';
import type { Game, Host } from '../../shell/game.ts';
import type { CheckedPack } from './rules/checked-pack.ts';
import type { SavedGame } from './rules/progress.ts';
import { builtInGame } from './screens/built-in.ts';
import { helpText } from './screens/help.lazy.ts';
import { menuItems } from './screens/menu.lazy.ts';
import { beginAsked } from './screens/next-round.lazy.ts';
import { playChosenPack } from './screens/pack.lazy.ts';
import { createPlay, type Play } from './screens/play.ts';
import { fullStatus, playWord } from './screens/repl.lazy.ts';

export default function createWordle(host: Host): Game {
  let play: Play;

  function start(wanted?: string): void {
    if (wanted === undefined) play.resume();
    else beginAsked(play, wanted);
  }

  /** A pack that fails gives way to the built-in words, so there may be a second call. */
  function take(game: SavedGame, pack?: CheckedPack): Play {
    play = createPlay(host, game, pack);
    return play;
  }

  return {
    start(wanted?: string): void {
      if (!play && host.settings.language === BUILT_IN_LANGUAGE) take(builtInGame(host));
      if (play) start(wanted);
      else playChosenPack(host, take, () => start(wanted));
    },
    help: () => helpText(host.settings),
    menu: () => menuItems(play),
    guess: (word) => playWord(play, word),
    status: () => fullStatus(play),
  };
}
