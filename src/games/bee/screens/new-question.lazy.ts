import { question } from '../../../shell/question.ts';
import { t } from '../../../text.ts';
import { hasProgress } from '../rules/bee.ts';
import { nextToLeave } from '../rules/shelf.ts';
import { inCapitals } from './lettering.ts';
import { prepareNewBee, startBee } from './new-bee.lazy.ts';
import type { Play } from './play.ts';
import { isWorthKeeping } from './prompt.ts';

/** Asks first if a slow press on the way to a letter could have led here. */
export function askForNew(play: Play): void {
  const { host, session } = play;
  const { bee } = session;
  const start = (): void => startBee(play, 'new');
  if (!isWorthKeeping(play)) {
    start();
    return;
  }
  const leaving = inCapitals(nextToLeave(session));
  const stays = leaving ? t`This one stays on the shelf, and ${leaving} leaves it.` : t`This one stays on the shelf.`;
  const keep = { label: t`Keep playing`, choose: play.resume };
  const leave = { label: t`New Bee`, choose: start, idle: () => prepareNewBee(session) };
  host.show(question(host, t`New Bee?`, hasProgress(bee) ? stays : '', keep, leave));
}
