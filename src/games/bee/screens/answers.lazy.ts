import type { Host } from '../../../shell/game.ts';
import { question } from '../../../shell/question.ts';
import { t } from '../../../text.ts';
import { type Bee, hasProgress, hasWordsLeft } from '../rules/bee.ts';
import type { Session } from '../rules/session.ts';
import { nextToLeave } from '../rules/shelf.ts';
import { endQuestion } from '../text.ts';
import { inCapitals } from './lettering.ts';
import { needingRemaining } from './remaining-item.ts';
import { endBee } from './shelving.lazy.ts';
import { showAnswers } from './words.lazy.ts';

/** Shows a Bee's answers. If that ends it, it asks first. */
export function askForAnswers(host: Host, session: Session, bee: Bee, back: () => void): void {
  if (!hasWordsLeft(bee)) {
    showAnswers(host, bee, ' ', back);
    return;
  }
  const show = needingRemaining(session, bee, {
    label: t`Show answers`,
    choose({ words }): void {
      endBee(session, bee);
      showAnswers(host, bee, words, back);
    },
  });
  const leaving = hasProgress(bee) ? '' : inCapitals(nextToLeave(session));
  const text = endQuestion(inCapitals(bee.code)) + (leaving && ` ${t`${leaving} will leave the shelf.`}`);
  const keep = { label: t`Not yet`, choose: back };
  host.show(question(host, t`Answers?`, text, keep, show));
}
