import { EDITION } from '../../../edition.ts';
import { ownName } from '../../../languages.ts';
import type { MenuItem } from '../../../shell/game.ts';
import { t } from '../../../text.ts';
import { stateOf } from '../rules/rules.ts';
import { showStatistics } from './charts.lazy.ts';
import { askToGiveUp, showGuesses, showLanguages, toggleHardMode } from './choices.lazy.ts';
import { tryToBegin } from './next-round.lazy.ts';
import { showNumberEntry } from './number-entry.lazy.ts';
import type { Play } from './play.ts';

export function menuItems(play: Play): MenuItem[] {
  const { host, game } = play;
  const { round } = game.progress;
  const state = stateOf(round);
  const isOver = state === 'won' || state === 'lost';
  function showHint(): void {
    play.resume();
    play.scene.controls().showHint();
  }
  return [
    round.day !== undefined && { label: t`Today`, choose: () => host.open('today') },
    state === 'playing'
      ? { label: t`Hint`, choose: showHint }
      : {
          label: t`Hard mode\nHard`,
          value: () => (game.progress.hard ? t`On` : t`Off`),
          choose: () => toggleHardMode(play),
        },
    isOver
      ? { label: t`Play again`, choose: () => tryToBegin(play, { number: round.number, again: true }) }
      : { label: t`Give up`, choose: () => askToGiveUp(play) },
    EDITION === 'en' &&
      game.words.code === 'en' &&
      round.guesses.length && { label: t.untranslated`Meanings`, choose: () => showGuesses(play) },
    { label: t`Puzzle`, value: () => `#${round.number}`, choose: () => showNumberEntry(play) },
    { label: t`Language`, value: () => ownName(game.words.code), choose: () => showLanguages(play) },
    { label: t`Statistics`, choose: () => showStatistics(play) },
  ].filter(Boolean) as MenuItem[];
}
