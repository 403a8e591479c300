import { t } from '../../../text.ts';
import type { Session } from '../rules/session.ts';
import { nextToLeave } from '../rules/shelf.ts';
import { inCapitals } from './lettering.ts';

/** The code of the Bee that one more would push off a full shelf, or an empty text. */
export const leavingCode = (session: Session): string => inCapitals(nextToLeave(session));

/** What she should know before she starts on an untouched Bee. */
export function leavingNotice(session: Session): string {
  const code = leavingCode(session);
  return code && t`${code} will leave the shelf\n${code} leaves the shelf\n${code} leaves shelf\nDrops ${code}`;
}
