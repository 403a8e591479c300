import { todaysDate } from '../../src/daily/local-date.ts';
import type { Past } from '../../src/games/wordle/rules/save.ts';
import { resultGrid } from '../../src/games/wordle/rules/share.ts';
import type { Status } from '../../src/games/wordle/rules/status.ts';
import { recordValue } from '../../src/saves/record.ts';
import { call } from '../virtual/handheld.ts';
import { showGame } from './dom.ts';
import { notify, onClick } from './notices.ts';
import type { Session } from './session.ts';
import { type GameStatus, isWordleOver } from './status.ts';

/** The number of the Wordle that was finished last in a list, among its saves. */
function lastFinished(records: string[], language: string): number | undefined {
  const past = records.find((record) => new RegExp(`^wordle-${language}(-.*)?-past\\|`).test(record));
  const board = past && recordValue<Past>(past).boards.at(-1);
  return board ? parseInt(board, 10) : undefined;
}

/** The Wordle in play if it is over, or else the one that was finished last. */
function resultOf(session: Session): Status {
  const open = session.call<GameStatus & Status>('status');
  if (isWordleOver(open)) return open;
  const copy = session.copy();
  call(copy, 'open', 'wordle');
  const inPlay = call<Status>(copy, 'status');
  const number = !isWordleOver(inPlay) && lastFinished(session.records, inPlay.language);
  if (number) call(copy, 'open', 'wordle', number);
  return call(copy, 'status');
}

export function connectWordleActions(session: Session): void {
  onClick('daily', () => {
    session.open('wordle', todaysDate());
    showGame();
  });
  onClick('copy-result', async (button) => {
    const grid = resultGrid(resultOf(session));
    try {
      await navigator.clipboard.writeText(grid);
      notify(`Copied:\n${grid}`, button);
    } catch {
      // Pages served over plain HTTP have no clipboard.
      session.handheld.console += `${grid}\n`;
      notify('The browser keeps its clipboard closed, so the result is in the console.', button);
    }
  });
}
