import { gameInProgress } from '../saves/progress.ts';
import { BOOT_KEY, BOOT_SAVE, REOPEN_KEY, REOPEN_SAVE } from './boot-save.ts';
import { showFault } from './dialogs.lazy.ts';
import { newGreeting } from './first-picture.ts';
import { greetOnce } from './greeting.lazy.ts';
import type { LauncherView } from './launcher/view.lazy.ts';
import { createFirstStart } from './settings/first-start.lazy.ts';
import { LAUNCHER, type Shell } from './shell.ts';

/** One unfinished start may be a power cut. Two in a row mean that the game stops the board. */
const MAX_UNFINISHED_RESUMES = 2;

/** Takes over the launcher if it is shown. If not, shows the greeting, the game in progress or the first question. */
export function powerOn(shell: Shell, launcher?: LauncherView): void {
  const { host, core, platform } = shell;
  const { saves } = host;
  try {
    const reopened = saves.load(REOPEN_KEY, REOPEN_SAVE);
    saves.remove(REOPEN_KEY);
    const { index } = core.records.journal;
    const latest = reopened || gameInProgress(index);
    const unfinished = saves.load(BOOT_KEY, BOOT_SAVE);
    const greeting = !reopened && newGreeting(core);
    const resumes = !greeting && latest && unfinished < MAX_UNFINISHED_RESUMES;
    // Running out of memory halts the board and nothing can catch it, so the attempt is noted beforehand.
    if (resumes) saves.store(BOOT_KEY, BOOT_SAVE, unfinished + 1);
    if (launcher) shell.showLauncher(launcher, true);
    else if (greeting) greetOnce(host, greeting, !index);
    else if (index || reopened) shell.open(resumes ? latest : LAUNCHER);
    else host.show(createFirstStart(host));
    // The start is over once the rest of the shell is loaded, and the game has done the work that it put off.
    if (resumes || unfinished) host.later(() => saves.store(BOOT_KEY, BOOT_SAVE, 0));
  } catch (error) {
    showFault(shell, error);
  }
  platform.display.wake();
  core.showBrightness();
}
