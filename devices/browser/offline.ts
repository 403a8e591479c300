import { SITE_URL } from './addresses.ts';
import { WORKER_PATH } from './site.ts';

/**
 * Has the browser keep the whole site for when there is no network. `onUpdate` hears that a newer release is kept,
 * which the next load will show.
 */
export function keepOffline(onUpdate?: () => void): void {
  // Browsers offer this only over HTTPS and on loopback.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  workers.onmessage = ({ data: release }) => import.meta.url.includes(`/${release}/`) || onUpdate?.();
  async function look(): Promise<void> {
    try {
      const registration = await workers.register(new URL(WORKER_PATH, SITE_URL));
      if (!registration.installing) await registration.update();
    } catch {
      // With no network or no storage the page plays all the same, and the next look tries again.
    }
  }
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || look());
  addEventListener('online', look);
  look();
}
