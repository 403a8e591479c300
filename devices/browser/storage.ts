import { SITE_URL } from './addresses.ts';

type Name = 'board' | 'edition' | 'saves' | 'player' | 'sound';

/** Local storage belongs to a whole host, which may serve several copies of the site. */
const keyOf = (name: Name): string => `hivecade:${SITE_URL.pathname}:${name}`;
/** Release 1.0.0 used one key for the host. Each copy starts from that, and leaves it for the others. */
const hostKeyOf = (name: Name): string => `hivecade-${name}`;

export function recall(name: Name): string | undefined {
  try {
    return localStorage.getItem(keyOf(name)) ?? localStorage.getItem(hostKeyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns false if the browser refuses, as it does when its storage is full or turned off. */
export function remember(name: Name, value: string): boolean {
  try {
    localStorage.setItem(keyOf(name), value);
    return true;
  } catch {
    return false;
  }
}

export function onChangeInOtherTab(name: Name, listener: () => void): void {
  addEventListener('storage', ({ key }) => key === keyOf(name) && listener());
}
