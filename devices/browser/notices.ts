// Messages take room of their own, so that none covers a control.
import { byId } from './dom.ts';

const NOTICE_MS = 10_000;
let noticeTimer = 0;

/**
 * Shows a message for a while, or until play goes on. It stands below the handheld, or below `control` if that is in
 * the side panel, which may be far from it.
 */
export function notify(text: string, control?: Element): void {
  const notice = byId('notice');
  const row = control?.closest('aside .actions');
  if (row) row.after(notice);
  else byId('messages').append(notice);
  notice.textContent = text;
  if (row) notice.scrollIntoView({ block: 'nearest' });
  // A live region that has just been moved is not always read out.
  byId('notice-voice').textContent = text;
  clearTimeout(noticeTimer);
  // In the side panel, going by itself would move the buttons below it from under a finger.
  if (!row) noticeTimer = window.setTimeout(dismissNotice, NOTICE_MS);
}

export function dismissNotice(): void {
  for (const id of ['notice', 'notice-voice']) byId(id).replaceChildren();
}

/** Shows a trouble that lasts, until the next call for it. */
export function showAlert(id: 'build-failure' | 'unkept', text: string): void {
  const alert = byId(id);
  alert.hidden = !text;
  (alert.querySelector('span') ?? alert).textContent = text;
}

/** Has the handheld shrink, where it must, to leave its messages in view. */
export function makeRoomForMessages(): void {
  const messages = byId('messages');
  const measure = (): void => messages.parentElement?.style.setProperty('--messages', `${messages.offsetHeight}px`);
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(messages);
}

/** Errors cross the REPL as text that starts with their name. */
export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/^(Error|Refusal): /, '');

/** Runs an action, and tells the player if it fails. */
export async function attempt(action: () => unknown, control?: Element): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify(messageOf(error), control);
  }
}

export function onClick(id: string, action: (control: HTMLElement) => unknown): void {
  const control = byId(id);
  control.addEventListener('click', () => attempt(() => action(control), control));
}
