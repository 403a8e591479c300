import { fromFontCodes } from '../../draw/characters.ts';
import { EDITION } from '../../edition.ts';
import type { Game, Host } from '../../shell/game.ts';
import { helpText } from './screens/help.lazy.ts';
import { menuItems } from './screens/menu.lazy.ts';
import { startBee } from './screens/new-bee.lazy.ts';
import { openPlay, type Play } from './screens/play.ts';
import { fullStatus, nextHint } from './screens/repl.lazy.ts';

export default function createBeeGame(host: Host): Game {
  let play: Play;
  return {
    start(wanted?: string): void {
      if (!play) play = openPlay(host, wanted);
      else if (wanted === undefined) play.resume();
      else startBee(play, wanted);
    },
    help: () => helpText(play),
    menu: () => menuItems(play),
    guess(word: string): string {
      if (word === '-hint') return nextHint(play);
      if (!host.isShown(play.scene)) play.resume();
      const verdict = play.scene.controls().guessTyped(word);
      return EDITION === 'en' ? verdict : fromFontCodes(verdict);
    },
    status: () => fullStatus(play),
  };
}
