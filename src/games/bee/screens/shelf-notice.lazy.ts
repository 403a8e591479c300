import { t } from '../../../text.ts';
import type { Session } from '../rules/session.ts';
import { nextToLeave } from '../rules/shelf.ts';
import { inCapitals } from './lettering.ts';

/** What she should know before she starts on an untouched Bee. */
export function leavingNotice(session: Session): string {
  const code = inCapitals(nextToLeave(session));
  return code && t`${code} will leave the shelf\n${code} leaves the shelf\n${code} leaves shelf\n${code} off shelf`;
}
