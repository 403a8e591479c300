import { once } from '../../../lazy.ts';
import type { MenuItem } from '../../../shell/game.ts';
import { t } from '../../../text.ts';
import { type Bee, hasWordsLeft } from '../rules/bee.ts';
import type { Session } from '../rules/session.ts';
import { showHints } from './hints.lazy.ts';
import type { Play } from './play.ts';
import { listRemaining, type Remaining } from './remaining.lazy.ts';

/** An item whose `choose` is given the words still to find. They are listed while the cursor rests on it. */
export function needingRemaining(
  { dictionary }: Session,
  bee: Bee,
  item: { label: string; choose(remaining: Remaining): void },
): MenuItem {
  const listing = once(() => listRemaining(dictionary, bee));
  return Object.assign({}, item, { idle: () => listing().step(), choose: () => item.choose(listing().finish()) });
}

export function hintsItem(play: Play): MenuItem | undefined {
  const { session } = play;
  if (!hasWordsLeft(session.bee)) return undefined;
  return needingRemaining(session, session.bee, { label: t`Hints`, choose: (remaining) => showHints(play, remaining) });
}
