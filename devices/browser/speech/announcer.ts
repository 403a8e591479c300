import type { St7789 } from '../../virtual/st7789.ts';
import { byId, create } from '../dom.ts';
import type { Session } from '../session.ts';
import type { SiteEdition } from '../site.ts';
import { SITE } from '../site-data.ts';
import { Narrator } from './narrator.ts';

/** A screen may be drawn in several steps, so it is read once its text has been still for this long. */
const STILL_MS = 90;
/** But one that is never still, such as an arcade round, is looked at this often. */
const LONGEST_WAIT_MS = 1500;
const KEPT_ANNOUNCEMENTS = 20;

function announce(text: string): void {
  const log = byId('announcements');
  if (text) log.append(create('p', text));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

export const repeatScreen = (): void => announce(byId('screen-text').textContent);

/** Returns the function that tells a screen reader what has changed. Call it at each frame. */
export function createAnnouncer(session: Session): (now: number) => void {
  let narrator: Narrator | undefined;
  let seenPanel: St7789 | undefined;
  let seenChanges = 0;
  let seenActions = 0;
  let changedAt = 0;
  let unreadSince: number | undefined;

  return (now) => {
    const { panel, dormant } = session.handheld;
    if (panel !== seenPanel || panel.lettering.changes !== seenChanges) {
      [seenPanel, seenChanges, changedAt] = [panel, panel.lettering.changes, now];
      unreadSince ??= now;
    }
    if (unreadSince === undefined || !panel.on || dormant || !session.running) return;
    if (now - changedAt < STILL_MS && now - unreadSince < LONGEST_WAIT_MS) return;
    const { status } = session;
    if (status.state === 'revealing') return;
    unreadSince = undefined;
    const edition = SITE.editions.find(({ code }) => code === session.firmware.edition) as SiteEdition;
    if (narrator?.edition !== edition) narrator = new Narrator(edition);
    const hasActed = session.actions !== seenActions || session.isAnyKeyHeld;
    const act = session.isTyping ? 'typing' : 'buttons';
    announce(narrator.look(panel, status, hasActed ? act : undefined));
    seenActions = session.actions;
    byId('screen-text').textContent = narrator.description;
  };
}
