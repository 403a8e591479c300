import { t } from '../text.ts';
import { TICKS_PER_SECOND } from './game.ts';

/** A player who has touched nothing for this long may be looking for the way out. */
export const REMINDER_TICKS = 20 * TICKS_PER_SECOND;

/** How to reach the pause menu, in wordings from long to short. */
export const pauseReminder = (holds: boolean): string =>
  holds
    ? t`Hold {back} and {choose} for the menu\nHold {back}+{choose}: menu\n{back}+{choose}: menu`
    : t`{back} and {choose} together: menu\n{back}+{choose}: menu`;
