import type { Host, MenuItem, Scene } from './game.ts';

/** Asks before something that cannot be undone. The cursor starts on `safe`, and Back is the same as choosing that. */
export const question = (host: Host, title: string, text: string, safe: MenuItem, other: MenuItem): Scene =>
  host.menu({ title, text, items: [safe, other], back: safe.choose, isQuestion: true });
