import { commandOf, type Gesture, type Key } from '../../input/keys.ts';
import type { LazyFunction } from '../../lazy.ts';
import { t } from '../../text.ts';
import { type Host, type Scene, TICKS_PER_SECOND } from '../game.ts';
import type { LauncherView } from './view.lazy.ts';

const GAUGE_EVERY_TICKS = 2 * TICKS_PER_SECOND;
/** The reading wavers by less than this. */
const GAUGE_STEP_PERCENT = 3;

/** `callsOf` says what opening a game calls. With `isDrawn`, the view is on the glass already. */
export function createLauncher(
  host: Host,
  view: LauncherView,
  callsOf: (id: string) => LazyFunction[],
  isDrawn?: boolean,
): Scene {
  const { ids, columns, moveTo } = view;
  const count = ids.length;
  let stillTicks = 0;

  function showHelp(): void {
    const pause = host.settings.holds
      ? t`To pause any game, hold {back} and {choose} together.`
      : t`To pause any game, press {back} and {choose} together.`;
    const help = t`{previous} and {next} choose a game, and {choose} opens it. The labels beside the buttons always say what they do.
${pause} From there you can read its rules or come back here.
Switch off whenever you like: every word is saved as you play it.`;
    host.show(host.reader(t`Welcome`, help, () => host.show(scene)));
  }

  const scene: Scene = {
    enter(): void {
      if (!isDrawn) view.draw();
      isDrawn = false;
    },
    likelyCalls: () => callsOf(ids[view.cursor]),
    leave: view.clearHeader,
    tick(): void {
      const { battery } = view;
      if (++stillTicks % GAUGE_EVERY_TICKS || !battery) return;
      const now = view.readBattery();
      if (!now || now.charging !== battery.charging || Math.abs(now.percent - battery.percent) >= GAUGE_STEP_PERCENT)
        view.drawHeader();
    },
    input(key: Key, gesture: Gesture): void {
      // There is no pause here to wait for, so a game starts to load as B goes down.
      const command = commandOf(key, gesture === 'press' && (key === 'b' || key === 'press') ? 'tap' : gesture);
      const { cursor } = view;
      const column = cursor % columns;
      stillTicks = 0;
      if (command === 'next') moveTo((cursor + 1) % count);
      else if (command === 'previous') moveTo((cursor + count - 1) % count);
      else if (command === 'down') moveTo(cursor + columns < count ? cursor + columns : column);
      else if (command === 'up')
        moveTo(cursor < columns ? count - 1 - ((count - 1 - column) % columns) : cursor - columns);
      else if (command === 'back') showHelp();
      else if (command) {
        view.flash();
        host.open(ids[cursor]);
      } else if (key === 'y') host.preload(host.reader);
    },
  };
  return scene;
}
