import { todaysDate } from '../../src/daily/local-date.ts';
import { resultText } from '../../src/games/bee/rules/share.ts';
import type { Status as BeeStatus } from '../../src/games/bee/rules/status.ts';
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
function wordleToShare(session: Session): Status {
  const open = session.call<GameStatus & Status>('status');
  if (isWordleOver(open)) return open;
  const copy = session.copy();
  call(copy, 'open', 'wordle');
  const inPlay = call<Status>(copy, 'status');
  const number = !isWordleOver(inPlay) && lastFinished(session.records, inPlay.language);
  if (number) call(copy, 'open', 'wordle', number);
  return call(copy, 'status');
}

/** The Bee in play or, while that has no word, today's. */
function beeToShare(session: Session): BeeStatus {
  session.catchUp();
  const copy = session.copy();
  for (const date of [undefined, todaysDate()]) {
    call(copy, 'open', 'bee', date);
    const bee = call<BeeStatus>(copy, 'status');
    if (bee.score) return bee;
  }
  throw new Error('Find a word in the Bee first: there is no result yet.');
}

async function copyResult(text: string, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`Copied:\n${text}`, button);
  } catch {
    // Pages served over plain HTTP have no clipboard.
    notify(`The browser keeps its clipboard closed. Select this and copy it:\n${text}`, button);
  }
}

export function connectPuzzleActions(session: Session): void {
  function openTodays(game: string): void {
    session.open(game, todaysDate());
    showGame();
  }
  onClick('daily-bee', () => openTodays('bee'));
  onClick('daily', () => openTodays('wordle'));
  onClick('copy-bee', (button) => copyResult(resultText(beeToShare(session)), button));
  onClick('copy-result', (button) => copyResult(resultGrid(wordleToShare(session)), button));
}
