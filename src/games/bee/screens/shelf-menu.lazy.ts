import type { Summary } from '../../../saves/store.ts';
import type { MenuItem } from '../../../shell/game.ts';
import { t } from '../../../text.ts';
import { sortedCode } from '../rules/letters.ts';
import { codeOf, shelved } from '../rules/shelf.ts';
import { inCapitals } from './lettering.ts';
import { showShelved } from './other-bee.lazy.ts';
import type { Play } from './play.ts';

export function showShelf(play: Play, selected?: number): void {
  const { host, session, resume: back } = play;
  const inPlay = sortedCode(session.bee.code);
  // A class, as two closures for each Bee of a full shelf would not fit. Only the rows on the glass are worded.
  class ShelfItem implements MenuItem {
    declare private readonly summary: Summary;
    constructor(summary: Summary) {
      this.summary = summary;
    }
    get label(): string {
      return inCapitals(codeOf(session, this.summary));
    }
    value(): string {
      if (codeOf(session, this.summary) === inPlay) return t`Now`;
      return this.summary.resume ? this.summary.note.split(' ')[0] : t`Done`;
    }
    choose(): void {
      showShelved(play, codeOf(session, this.summary), () => showShelf(play, items.indexOf(this)));
    }
  }
  const items: ShelfItem[] = shelved(session).map((summary) => new ShelfItem(summary));
  const title = t`Shelf`;
  host.show(
    items.length
      ? host.menu({ title, items, back, selected })
      : host.reader(title, t`A Bee comes here with its first word.`, back),
  );
}
