import { EDITION } from '../../../edition.ts';
import { refusal } from '../../../refusal.ts';
import { t } from '../../../text.ts';
import { fromLetters } from '../rules/alphabet.ts';
import { missingWords } from '../rules/answers.ts';
import { hasProgress, hasWordsLeft } from '../rules/bee.ts';
import { withHint } from '../rules/hints.ts';
import { saveBee } from '../rules/session.ts';
import { statusOf } from '../rules/status.ts';
import { fromCapitals } from './lettering.ts';
import type { Play } from './play.ts';
import { tidyShelf } from './shelving.lazy.ts';

export const fullStatus = ({ session, typed }: Play): object =>
  Object.assign(statusOf(session), { typed: fromLetters(fromCapitals(typed), EDITION) });

/** Shows one more letter of a word still to find. */
export function nextHint({ host, session, scene, view }: Play): string {
  const { bee, dictionary, random } = session;
  if (!hasWordsLeft(bee)) throw refusal(t.untranslated`There is no word left to find.`);
  saveBee(session, withHint(bee, ` ${missingWords(dictionary, bee).join(' ')} `, random, 1));
  if (!hasProgress(bee)) tidyShelf(session);
  if (host.isShown(scene)) view.drawPrompt();
  return statusOf(session).hint;
}
