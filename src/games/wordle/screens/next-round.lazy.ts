import { likelyDay, loadDays } from '../../../daily/days.ts';
import { isRefusal } from '../../../refusal.ts';
import { t } from '../../../text.ts';
import { remember } from '../rules/past.ts';
import { begin, readWanted, type Wanted } from '../rules/rounds.ts';
import type { Play } from './play.ts';

function beginRound({ host, game, view, scene, resume }: Play, wanted: Wanted): void {
  // What is typed belongs to the round that is left.
  if (host.isShown(scene)) scene.leave();
  begin(game, wanted, () => host.today ?? likelyDay(loadDays(host.saves), host.installed.gift('firstDate')));
  view.cursor = '';
  resume();
}

/** For the buttons, where a refusal must not close the game. */
export function tryToBegin(play: Play, wanted: Wanted): void {
  const { host } = play;
  try {
    beginRound(play, wanted);
  } catch (error) {
    if (!isRefusal(error) || error.remedy) throw error;
    host.show(host.reader(t`Wordle`, error.message, play.resume));
  }
}

/** For the argument of `hivecade.open`, or a date from Today. */
export const beginAsked = (play: Play, text: string): void => beginRound(play, readWanted(play.game.words, text));

/** The part of going on to the next round that can be done while she looks at this one. */
export const fileRound = ({ game }: Play): void => void remember(game);
