import { pager, type Row, table } from '../../../shell/pager.ts';
import { t } from '../../../text.ts';
import { twoLetterStarts } from '../rules/hints.ts';
import { hintGrid } from './hint-grid.ts';
import { inCapitals } from './lettering.ts';
import type { Play } from './play.ts';
import type { Remaining } from './remaining.lazy.ts';
import { showWordHint } from './word-hint.lazy.ts';

export function showHints(play: Play, remaining: Remaining): void {
  const { host } = play;
  const { screen } = host;
  const { pangrams } = remaining;
  // Only required words are counted, and a bonus word may be a pangram too. So it never says that none is left.
  const title = pangrams
    ? t.plural(
        pangrams,
        'Left, with 1 pangram\n1 pangram left\n1 pangram',
        `Left, with ${pangrams} pangrams\n${pangrams} pangrams left\n${pangrams} pangrams`,
      )
    : t`Words left`;
  const starts = twoLetterStarts(remaining).map(([start, count]): Row => [inCapitals(start), count]);
  const columns = (screen.width / (6 * screen.fonts.body.capHeight - 4)) | 0;
  const scene = pager(
    host,
    [
      hintGrid(screen, title, remaining, play.session.bee.code),
      table(screen, t`Two-letter starts\nStarts`, starts, -1, columns),
    ],
    play.resume,
    { label: t`Word`, choose: () => showWordHint(play, remaining.words) },
  );
  host.show(scene);
}
