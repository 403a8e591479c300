import type { Game, Host } from '../../../src/shell/game.ts';
import { t } from '../../../src/text.ts';
import { menuItems } from './menu.lazy.ts';
import { createPlay } from './play.ts';

export default function createGame(host: Host): Game {
  const play = createPlay(host);
  return {
    start: () => host.show(play.scene),
    help: () =>
      t`Put out all the lights. {choose} switches the one at the cursor and its neighbours. {previous}, {next} and {back}, or the joystick, move the cursor. Hint puts it on a light to switch.`,
    menu: (resume) => menuItems(host, play, resume),
    status: () => ({ ...play.state, cursor: play.cursor }),
  };
}
