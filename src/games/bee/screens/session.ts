import { EDITION } from '../../../edition.ts';
import type { Host } from '../../../shell/game.ts';
import { openDictionary } from '../rules/dictionary.ts';
import { loadSession, type Session } from '../rules/session.ts';

/** The handheld's saved Bees, with its built-in words. */
export function sessionOn({ asset, saves, random, settings }: Host): Session {
  return loadSession({ dictionary: openDictionary(asset('words')), language: EDITION, saves, random, settings });
}
