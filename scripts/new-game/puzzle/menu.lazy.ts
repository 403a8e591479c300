import type { Host, MenuItem } from '../../../src/shell/game.ts';
import { question } from '../../../src/shell/question.ts';
import { t } from '../../../src/text.ts';
import type { Play } from './play.ts';
import { solve } from './rules.ts';

// The board parses a .lazy.ts file at its first call, so neither this nor the solver slows the game's opening.

export function menuItems(host: Host, play: Play, resume: () => void): MenuItem[] {
  function hint(): void {
    const cells = solve(play.state.lights);
    if (cells) play.cursor = cells[0];
    resume();
  }

  function startAgain(): void {
    play.deal(play.state.puzzle);
    resume();
  }

  function askFirst(): void {
    const safe = { label: t`Keep playing`, choose: resume };
    const other = { label: t`Start again`, choose: startAgain };
    host.show(question(host, t`Start again?`, t`Your moves will be lost.`, safe, other));
  }

  return [
    { label: t`Hint`, choose: hint },
    { label: t`Start again`, choose: askFirst },
  ];
}
