import { pager, rowsOf, table } from '../../../shell/pager.ts';
import { t } from '../../../text.ts';
import { statisticsOf } from '../rules/statistics.ts';
import { rankRows, reachedRows, statisticsRows } from '../text.ts';
import { inSmallLetters } from './lettering.ts';
import type { Play } from './play.ts';

export function showRanks({ host, resume: back, session: { bee } }: Play): void {
  const { screen } = host;
  const ranks = table(screen, t`Ranks: you have ${bee.score}\nYou have ${bee.score}\nRanks`, rankRows(bee), bee.rank);
  host.show(pager(host, [ranks], back, undefined, (bee.rank / rowsOf(screen)) | 0));
}

export function showStatistics({ host, resume: back, session }: Play): void {
  const statistics = statisticsOf(session.player.totals, session.bee);
  const sections = [
    table(host.screen, t`Statistics`, statisticsRows(statistics, inSmallLetters(statistics.longest))),
    table(host.screen, t`Bees that reached\nReached`, reachedRows(statistics)),
  ];
  host.show(pager(host, sections, back));
}
