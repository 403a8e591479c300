import { isRefusal } from '../refusal.ts';
import type { Menu, Scene } from './game.ts';
import { LOW_BATTERY_PERCENT } from './gauge.ts';
import { createMenu } from './menu.ts';
import { createReader } from './reader.ts';
import type { Shell } from './shell.ts';

export interface Dialogs {
  menu(menu: Menu): Scene;
  reader(title: string, text: string, done: () => void): Scene;
  pause(): void;
  /** Shows a message over the current scene. */
  notice(title: string, text: string): void;
  /** Explains an exception, drops the game and goes on to the launcher. */
  fault(error: unknown): void;
  /** Warns once each time the battery runs low. */
  checkBattery(): void;
}

/** The screens that the shell itself puts over a game. */
export default function createDialogs(shell: Shell): Dialogs {
  const { host, platform } = shell;
  let warned = false;

  /** A dialog is marked, so that pausing never stacks another on it. */
  const showDialog = (scene: Scene): void => host.show(Object.assign(scene, { isDialog: true }));

  const dialogs: Dialogs = {
    menu: (menu) => createMenu(host, menu),
    reader: (title, text, done) => createReader(host, title, text, done),
    notice(title: string, text: string): void {
      const { scene } = shell;
      showDialog(dialogs.reader(title, text, () => host.show(scene)));
    },
    pause(): void {
      const { scene, game } = shell;
      if (!game || 'isDialog' in scene) return;
      const resume = (): void => host.show(scene);
      const items = [
        { label: 'Resume', choose: resume },
        { label: 'Help', choose: () => dialogs.notice('Help', game.help()) },
        { label: 'Launcher', choose: host.exit },
      ];
      showDialog(
        dialogs.menu({ title: 'Paused', items: items.concat(game.menu ? game.menu(resume) : []), back: resume }),
      );
    },
    fault(error: unknown): void {
      const detail = String(error);
      const { stack } = Object(error);
      platform.log(`hivecade: ${shell.gameId}: ${detail}${stack ? `\r\n${stack}` : ''}`);
      // The scene that failed must not run again, not even to leave.
      shell.scene = { enter(): void {}, input(): void {} };
      shell.game = undefined;
      shell.pending.length = 0;
      const printable = detail.slice(0, 120).replace(/[^ -Za-z]/g, ' ');
      const text = isRefusal(error) ? error.message : `Something went wrong. Your saves are safe.\n${printable}`;
      showDialog(dialogs.reader('Sorry', text, host.exit));
    },
    checkBattery(): void {
      const battery = platform.battery();
      if (!battery || battery.charging) {
        warned = false;
      } else if (battery.percent <= LOW_BATTERY_PERCENT && !warned) {
        warned = true;
        dialogs.notice('Battery low', 'Plug in the USB cable soon. Your games are saved.');
      }
    },
  };
  return dialogs;
}
