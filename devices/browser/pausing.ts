import type { Session } from './session.ts';
import type { GameStatus } from './status.ts';

/** Long enough for the work that a game puts off until its next ticks. */
const SETTLE_MS = 100;

const statusOf = (session: Session): GameStatus => session.call('status');

export function pauseOrGoBack(session: Session): void {
  if (statusOf(session).dialog) session.call('press', 'y');
  else session.call('pause');
}

/** Has the open game save all it holds, as it does when paused. Only an arcade round stays paused. */
export function settle(session: Session): void {
  if (!session.hasTurn || !session.hasProgram) return;
  const { stage, dialog } = statusOf(session);
  if (!dialog) session.call('pause');
  if (!dialog && stage !== 'play') pauseOrGoBack(session);
  session.use((handheld) => handheld.run(SETTLE_MS));
}

/** Saves whenever the player looks away, and asks before closing a page whose saves the browser has refused. */
export function settleOnLeaving(session: Session): void {
  const leave = (): void => {
    settle(session);
    session.releaseAll();
    session.retryStoring();
  };
  for (const type of ['blur', 'pagehide']) addEventListener(type, leave);
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  addEventListener('beforeunload', (event) => {
    leave();
    if (session.trouble && session.hasTurn) event.preventDefault();
  });
}
