import { pauseReminder } from '../../../shell/pause-reminder.ts';
import type { Settings } from '../../../shell/settings/settings.ts';
import { t } from '../../../text.ts';
import { type Bee, hasProgress, isFinished, isPlayed } from '../rules/bee.ts';
import { hintedWord } from '../rules/hints.ts';
import type { Session } from '../rules/session.ts';
import { goalText, noPangramText } from '../text.ts';
import { inCapitals } from './lettering.ts';

/** A lesson lasts until she has entered a word: her first of all, or her first with quick keys. */
export const isLearning = ({ player, bee }: Session, { quickKeys }: Settings): boolean =>
  !bee.ended && (quickKeys ? !player.knowsQuickKeys : !(player.taught || player.totals.played || isPlayed(bee)));

export const hasOpenHint = ({ hint, found, ended }: Bee): boolean => !!hint && !ended && found.indexOf(` ${hint} `) < 0;

/** The line under the field, while there is no message, lesson or notice. */
export function promptOf({ bee, player }: Session, holds: boolean): string {
  if (hasOpenHint(bee)) {
    const letters = inCapitals(hintedWord(bee));
    return t`Hint: ${letters} (${bee.hint.length})\n${letters} (${bee.hint.length})\n${letters}`;
  }
  // The lesson's last line is the way to the menu.
  if (!player.taught && !player.totals.played && bee.count + bee.bonus === 1 && !bee.ended) return pauseReminder(holds);
  if (hasProgress(bee)) return goalText(bee);
  return bee.buzzword ? pauseReminder(holds) : noPangramText();
}

/** Whether she must be asked before a new Bee takes this one's place. */
export const isWorthKeeping = ({ typed, session: { bee } }: { typed: string; session: Session }): boolean =>
  !!typed || (hasProgress(bee) && !isFinished(bee));
