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

const explain = ({ host, resume }: Play, { message }: Error): void =>
  host.show(host.reader(t`Wordle`, message, resume));

/** For the buttons, where a refusal must not close the game. */
export function tryToBegin(play: Play, wanted: Wanted): void {
  try {
    beginRound(play, wanted);
  } catch (error) {
    if (!isRefusal(error) || error.remedy) throw error;
    explain(play, error);
  }
}

/** For the argument of `hivecade.open`, or a date from Today. */
export function beginAsked(play: Play, text: string): void {
  const wanted = readWanted(play.game.words, text);
  try {
    beginRound(play, wanted);
  } catch (error) {
    // From Today, she must still get to the games that are waiting.
    if (isRefusal(error) && wanted.day !== undefined && !error.remedy) error.remedy = () => explain(play, error);
    throw error;
  }
}

/** The part of going on to the next round that can be done while she looks at this one. */
export const fileRound = ({ game }: Play): void => void remember(game);
