import { byId } from './dom.ts';
import { download } from './download.ts';
import { messageOf } from './notices.ts';
import { LICENCES_PATH } from './site.ts';

/** They are long, so they are fetched only when they are unfolded. */
export function connectLicences(): void {
  const details = byId<HTMLDetailsElement>('licences');
  details.addEventListener('toggle', async () => {
    if (!details.open) return;
    byId('licences-text').textContent = await download(LICENCES_PATH, 'the licences').then(
      (bytes) => new TextDecoder().decode(bytes),
      messageOf,
    );
  });
}
