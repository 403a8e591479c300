import type { MenuItem } from '../../../shell/game.ts';
import { t } from '../../../text.ts';
import { hasProgress } from '../rules/bee.ts';
import { askForAnswers } from './answers.lazy.ts';
import { showCodeEntry } from './code-entry.lazy.ts';
import { showRanks, showStatistics } from './figures.lazy.ts';
import { skipLesson } from './lesson.lazy.ts';
import { inCapitals } from './lettering.ts';
import { startBee } from './new-bee.lazy.ts';
import { askForNew } from './new-question.lazy.ts';
import type { Play } from './play.ts';
import { isLearning } from './prompt.ts';
import { hintsItem } from './remaining-item.ts';
import { showShelf } from './shelf-menu.lazy.ts';
import { showFinds } from './words.lazy.ts';

/** All that a hold does is here too. */
export function menuItems(play: Play): MenuItem[] {
  const { host, session, resume } = play;
  const { bee, player } = session;
  function shuffle(): void {
    resume();
    play.scene.controls().shuffle();
  }
  return [
    bee.day !== undefined && { label: t`Today`, choose: () => host.open('today') },
    isLearning(session, host.settings) && { label: t`Skip the lesson`, choose: () => skipLesson(play) },
    !hasProgress(bee) && player.previous && { label: t`Undo new Bee`, choose: () => startBee(play, 'undo') },
    { label: t`New Bee`, choose: () => askForNew(play) },
    { label: t`Your words`, choose: () => showFinds(play) },
    hintsItem(play),
    { label: t`Shuffle`, choose: shuffle },
    { label: t`Ranks`, choose: () => showRanks(play) },
    { label: t`Shelf`, choose: () => showShelf(play) },
    { label: t`Code`, value: () => inCapitals(bee.code), choose: () => showCodeEntry(play) },
    { label: t`Statistics`, choose: () => showStatistics(play) },
    { label: t`Answers`, choose: () => askForAnswers(host, session, bee, resume) },
  ].filter(Boolean) as MenuItem[];
}
