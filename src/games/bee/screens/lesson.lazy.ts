import { question } from '../../../shell/question.ts';
import { t } from '../../../text.ts';
import { savePlayer } from '../rules/session.ts';
import type { Play } from './play.ts';
import type { Entry } from './play-view.ts';
import type { QuickKeys } from './quick-keys.lazy.ts';

/** What to do next, which follows from how much she has spelt. */
export function lessonLine({ typed, hasMoved, firstKey }: Entry, holds: boolean, quickKeys?: QuickKeys): string {
  if (firstKey) return t`Now its second button\nNow the second\nAnd the second`;
  if (typed.length > 3) {
    if (holds) return t`Hold {choose} to enter the word\nHold {choose} to enter`;
    return quickKeys
      ? t`${quickKeys.enterCode} enters the word\n${quickKeys.enterCode} enters it`
      : t`Move to OK to enter it\nOK enters it`;
  }
  if (!quickKeys && !hasMoved) return t`{previous} and {next} move`;
  return t.list(
    '{choose} adds the letter\n{choose} adds a letter',
    '{back} deletes a letter\n{back} deletes one',
    'Always use the yellow letter\nUse the yellow letter\nAlways use yellow',
    'Use four letters or more\n4 letters or more',
    "Press the buttons under a letter\nPress what is under a letter\nPress a letter's code\nPress the code",
  )[typed.length || (quickKeys ? 4 : 0)];
}

export function endLesson({ host, session }: Play): void {
  savePlayer(session, host.settings.quickKeys ? { taught: true, knowsQuickKeys: true } : { taught: true });
}

export function skipLesson(play: Play): void {
  endLesson(play);
  play.resume();
}

export function offerQuickKeys({ host, session, resume }: Play): void {
  savePlayer(session, { wasOffered: true });
  function accept(): void {
    host.configure({ quickKeys: true });
    host.open('bee');
  }
  const text = t`A short code for each letter saves presses.`;
  const decline = { label: t`Keep the cursor`, choose: resume };
  host.show(question(host, t`Try quick keys?\nQuick keys?`, text, decline, { label: t`Try them`, choose: accept }));
}
