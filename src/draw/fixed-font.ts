import { type Font, fontLoader as plainLoader } from './font.ts';

const shell: { loadFont?(name: string): Font } = {};

/** If a game imports this file, the build puts it in the place of `font.ts`, so that the game shares the shell's fonts. */
export function fontLoader(...sources: Parameters<typeof plainLoader>): (name: string) => Font {
  shell.loadFont = plainLoader(...sources);
  return shell.loadFont;
}

/** A font whose capitals are this many pixels high on every screen, whether or not Large text is on. For a grid's cells. */
export const fixedFont = (capHeight: 11 | 14 | 20): Font =>
  (shell.loadFont as (name: string) => Font)(`bold-${capHeight}`);
