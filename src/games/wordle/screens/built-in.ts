import { BUILT_IN_LANGUAGE } from '../../../languages.ts';
import type { Host } from '../../../shell/game.ts';
import { loadGame, type SavedGame } from '../rules/progress.ts';
import { openWordList } from '../rules/word-list.ts';

/** The game in the language whose words are in the flashed file. */
export const builtInGame = ({ asset, saves, random }: Host): SavedGame =>
  loadGame(openWordList(asset('words')), `wordle-${BUILT_IN_LANGUAGE}`, saves, random);
