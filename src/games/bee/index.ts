import { textOf } from '../../asset.ts';
import type { Game, Host, Scene } from '../../shell/game.ts';
import { openBees } from './bees.ts';
import type createControls from './controls.lazy.ts';
import type { Controls, Table } from './controls.lazy.ts';
import { openDictionary } from './dictionary.ts';
import { createPlayView } from './play-view.ts';
import type recount from './recount.lazy.ts';
import { arrange, KEY_PLACE } from './shuffle.ts';

export default function createBeeGame(host: Host): Game {
  let table: Table;
  let loaded: Controls | undefined;

  function controls(): Controls {
    loaded = loaded || host.load<typeof createControls>('controls')(host, table);
    return loaded;
  }

  function open(wanted?: string): void {
    const dictionary = openDictionary(host.asset('words'));
    const refit: typeof recount = (words, bee) => host.load<typeof recount>('recount')(words, bee);
    const bees = openBees(dictionary, host.saves, host.random, refit, wanted);
    const view = createPlayView(host);
    // The controls put their own methods in place of these.
    const scene: Scene = {
      enter: () => view.draw(bees.bee, arrange(bees.bee.code).toUpperCase(), '', KEY_PLACE, true),
      input: (key, gesture) => controls().play.input(key, gesture),
      type: (character) => controls().play.type(character),
    };
    table = { dictionary, bees, view, scene };
    host.show(scene);
    host.later(() => {
      controls();
      // Saving makes this the game that power-on resumes.
      bees.save(bees.bee);
    });
  }

  return {
    start: (wanted?: string) => (table ? controls().start(wanted) : open(wanted)),
    help: () => textOf(host.asset('help')),
    menu: (back) => controls().menu(back),
    guess: (word) => controls().guess(word),
    status: () => controls().status(),
  };
}
