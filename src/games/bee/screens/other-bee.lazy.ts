// Screens for a Bee that need not be the one in play.
import type { Host } from '../../../shell/game.ts';
import { t } from '../../../text.ts';
import { fromLetters } from '../rules/alphabet.ts';
import { hasWordsLeft } from '../rules/bee.ts';
import { findBee } from '../rules/begin.ts';
import { rankName } from '../text.ts';
import { askForAnswers } from './answers.lazy.ts';
import { inCapitals } from './lettering.ts';
import { startBee } from './new-bee.lazy.ts';
import type { Play } from './play.ts';
import { sessionOn } from './session.ts';

export function showShelved(play: Play, code: string, back: () => void): void {
  const { host, session } = play;
  const bee = findBee(session, code);
  const items = [
    {
      label: hasWordsLeft(bee) ? t`Play on` : t`Open`,
      choose: () => startBee(play, fromLetters(code, session.language)),
    },
    { label: t`Answers`, choose: () => askForAnswers(host, session, bee, () => host.show(menu)) },
  ];
  const menu = host.menu({ title: inCapitals(bee.code), text: `${rankName(bee.rank)}, ${bee.score}`, items, back });
  host.show(menu);
}

/** For Today, while the game itself is not open. */
export function askForAnswersOf(host: Host, code: string, back: () => void): void {
  const session = sessionOn(host);
  askForAnswers(host, session, findBee(session, code), back);
}
