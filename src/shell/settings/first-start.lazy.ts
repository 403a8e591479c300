import { ScreenSize } from '../../draw/sizes.ts';
import { t } from '../../text.ts';
import type { Host, Scene } from '../game.ts';

/** Asks a new player for the size of the text. It is asked again at each start until something has been saved. */
export function createFirstStart(host: Host): Scene {
  function choose(largeText: boolean): void {
    host.configure({ largeText });
    host.exit();
  }
  const given = host.settings.largeText;
  const { size, fonts } = host.screen;
  // Where menus are in large type anyway, the sample shows what else is normal.
  const normal = size === ScreenSize.Small ? fonts.body : fonts.small;
  const items = [
    { label: t`Normal text`, font: normal, choose: () => choose(false) },
    { label: t`Large text`, font: fonts.heading, choose: () => choose(true) },
  ];
  return host.menu({
    title: t`Welcome`,
    text: t`Which is easier to read?`,
    items,
    selected: +given,
    back: () => choose(given),
  });
}
