import { refusal } from '../../src/refusal.ts';

/** Why the installer gave up. Its messages speak of the command; a page words each reason for itself. */
export type Reason =
  | 'none-chosen'
  | 'forbidden'
  | 'busy'
  | 'lost'
  | 'no-kaluma'
  | 'wrong-kaluma'
  | 'newer-release'
  | 'older-release'
  | 'no-room'
  | 'no-saves'
  | 'spoilt'
  | 'needs-power-cycle'
  | 'did-not-start';

export const failure = (reason: Reason, message: string): Error => Object.assign(refusal(message), { reason });

export const reasonOf = (error: unknown): Reason | undefined => (error as { reason?: Reason }).reason;
