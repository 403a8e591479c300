import { LAUNCHER, type Shell } from './shell.ts';

const VERSION = 1;
/** One unfinished start may be a power cut. Two in a row mean that the game stops the board. */
const MAX_UNFINISHED_RESUMES = 2;

/** Of each game's saves, only the last one written says whether it is in progress. */
function gameInProgress({ saves, gameIds }: Shell): string | undefined {
  const games = saves.entries.map((entry) => entry.game);
  return games.find(
    (game, index) => saves.entries[index].resume && games.indexOf(game) === index && gameIds.indexOf(game) >= 0,
  );
}

/** Shows the first picture: the word game in progress, or else the launcher. */
export function powerOn(shell: Shell): void {
  const { saves } = shell;
  try {
    const latest = gameInProgress(shell);
    const unfinished = saves.load<number>('boot', VERSION) || 0;
    const resumes = latest && unfinished < MAX_UNFINISHED_RESUMES;
    // Running out of memory halts the board and nothing can catch it, so the attempt is noted beforehand.
    if (resumes) saves.store('boot', VERSION, unfinished + 1);
    shell.open(resumes ? latest : LAUNCHER);
    if (saves.damaged) shell.dialogs().notice('Save repaired', 'A save was damaged. Its last good copy is back.');
    // The start is over once the rest of the shell is loaded, and the game has done the work that it put off.
    if (resumes || unfinished) shell.host.later(() => saves.store('boot', VERSION, 0));
  } catch (error) {
    shell.dialogs().fault(error);
  }
  shell.platform.display.wake();
  shell.power.showBrightness();
}
