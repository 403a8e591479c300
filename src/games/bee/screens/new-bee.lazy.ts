import { hasProgress } from '../rules/bee.ts';
import { begin, beginSession, chooseBee, countAhead } from '../rules/begin.ts';
import type { Session } from '../rules/session.ts';
import type { Play } from './play.ts';
import { entryFor } from './play-view.ts';
import { tidyShelf } from './shelving.lazy.ts';

/** For when the game opens with no Bee to resume, or for another one. */
export const beginFirstBee = (session: Session, wanted: string | undefined, firstBee: string): void =>
  beginSession(session, wanted, firstBee);

export const prepareNewBee = (session: Session): void => countAhead(session);

/** Puts a Bee in play. `wanted` is as for `chooseBee`. */
export function startBee(play: Play, wanted: string): void {
  const { host, session, view } = play;
  const left = session.bee.code;
  begin(session, chooseBee(session, wanted));
  if (session.bee.code !== left) Object.assign(play, entryFor(session.bee));
  if (host.isShown(play.scene)) view.draw(false);
  else play.resume();
  if (hasProgress(session.bee)) tidyShelf(session);
  // She may not like these letters either.
  else if (wanted === 'new') host.later(() => countAhead(session));
}
