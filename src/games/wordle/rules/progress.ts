import { isLanguage } from '../../../languages.ts';
import type { Random } from '../../../random.ts';
import type { SaveStore } from '../../../saves/store.ts';
import { DAILY_CYCLE } from './daily.ts';
import { isOver, newRound, Size } from './rules.ts';
import { type Progress, WORDLE_SAVE } from './save.ts';
import type { WordList } from './word-list.ts';

/** A word list with its save. */
export interface SavedGame {
  words: WordList;
  saves: SaveStore;
  key: string;
  progress: Progress;
}

/** The numbers up to this one are a language's dailies, which dealing keeps away from. */
export const dailiesIn = ({ code, answerCount }: WordList): number =>
  isLanguage(code) && answerCount > DAILY_CYCLE ? DAILY_CYCLE : 0;

/** The saved progress, or a first round from a random place in the list. */
export function loadGame(words: WordList, key: string, saves: SaveStore, random: Random): SavedGame {
  let progress = saves.load(key, WORDLE_SAVE);
  if (!progress) {
    const dealt = dailiesIn(words) + 1 + random.below(words.answerCount - dailiesIn(words));
    const statistics = { played: 0, streak: 0, bestStreak: 0, wins: [0, 0, 0, 0, 0, 0] };
    progress = { round: newRound(dealt, words.answer(dealt), false), waiting: [], dealt, hard: false, statistics };
  }
  return { words, saves, key, progress };
}

/** Every change is saved before it shows in the game's `progress`. */
export function store(game: SavedGame, progress: Progress): void {
  const { round } = progress;
  const over = isOver(round);
  const note = over ? `streak ${progress.statistics.streak}` : `${round.guesses.length}/${Size.Guesses}`;
  game.saves.store(game.key, WORDLE_SAVE, progress, note, !over);
  game.progress = progress;
}
