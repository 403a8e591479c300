import { EDITION } from '../edition.ts';
import { collectGarbage } from '../garbage.ts';
import { installedLanguages } from '../languages.ts';
import { refusal } from '../refusal.ts';
import type { Power } from './power.ts';
import { type Commands, runCommand } from './repl-commands.lazy.ts';
import type { Shell } from './shell.ts';

/** The `hivecade` object of the USB console. @external */
export interface Repl extends Commands {
  about(): object;
}

const COMMANDS = 'help status open guess type press hold pause seed today define saves restore';

export function createRepl(shell: Shell, power: Power): Repl {
  const { platform } = shell;
  const repl: Record<string, (...values: never[]) => unknown> = {
    // Not a lazy call: `flash` asks a program that may have been written over.
    about: () => ({
      version: platform.version,
      edition: EDITION,
      board: platform.boardId,
      build: platform.bundle.stamp,
      packs: installedLanguages(platform.files())
        .slice(1)
        .concat(platform.meanings() ? 'meanings' : []),
    }),
  };
  (COMMANDS.split(' ') as (keyof Commands)[]).forEach((name) => {
    repl[name] = (...values): unknown => {
      // Not a t`…`: the texts in flash are now another program's.
      if (!platform.bundle.intact()) throw refusal('The program was replaced. Type .load to start it.');
      try {
        return runCommand(shell, power, name, values);
      } finally {
        // The next line's strings stay for good. Among garbage they would split the gaps that a large save needs.
        shell.core.screen.dropScratch();
        collectGarbage();
      }
    };
  });
  return repl as unknown as Repl;
}
