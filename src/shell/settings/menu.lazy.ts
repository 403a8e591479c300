import { EDITION } from '../../edition.ts';
import { installedLanguages, ownName } from '../../languages.ts';
import type { FlashRecords } from '../../saves/flash-records.ts';
import { t } from '../../text.ts';
import { configure } from '../configure.lazy.ts';
import type { Game, Host, MenuItem } from '../game.ts';
import type { Platform } from '../platform.ts';
import { showAbout } from './about.lazy.ts';
import { createHardwareTest } from './hardware-test.lazy.ts';
import { showReset } from './reset.lazy.ts';
import type { Settings } from './settings.ts';

type Switch = { [Name in keyof Settings]-?: Settings[Name] extends boolean ? Name : never }[keyof Settings];

/** The settings open from the launcher, like a game. */
export function createSettings(host: Host, platform: Platform, records: FlashRecords, eraseAll: () => void): Game {
  const { settings } = host;
  const back = (): void => host.show(menu);

  /** An item that steps through the values of a setting. */
  function choice<Name extends keyof Settings>(
    label: string,
    name: Name,
    values: () => Settings[Name][],
    describe: (value: Settings[Name]) => string,
  ): MenuItem {
    return {
      label,
      value: () => describe(settings[name]),
      choose(): void {
        const all = values();
        host.configure({ [name]: all[(all.indexOf(settings[name]) + 1) % all.length] });
      },
    };
  }

  const toggle = (label: string, name: Switch, on = t`On`, off = t`Off`): MenuItem =>
    choice(
      label,
      name,
      () => [false, true],
      (isOn) => (isOn ? on : off),
    );

  const items = [
    choice(
      t`Brightness`,
      'brightness',
      () => [1, 2, 3, 4, 5],
      (level) => t`${level} of 5`,
    ),
    toggle(t`High contrast\nContrast`, 'contrast'),
    choice(t`Wordle`, 'language', () => installedLanguages(host.installed.files()), ownName),
    choice(
      t`Hold time\nHold`,
      'holdMs',
      () => [350, 500, 750, 1000],
      (ms) => t`${EDITION === 'en' ? ms / 1000 : `${ms / 1000}`.replace('.', ',')} s`,
    ),
    toggle(t`Turn over`, 'turned'),
    toggle(t`Large text`, 'largeText'),
    toggle(t`Use holds\nHolds`, 'holds'),
    toggle(t`Quick keys\nQuick`, 'quickKeys'),
    toggle(t.context('of a new Bee')`Letters`, 'anyLetters', t`Any`, t`Classic`),
    choice(
      t`Bees`,
      'beeLength',
      () => [0, 1, 2],
      (length) => t.list('Short', 'Regular', 'Long')[length],
    ),
    platform.light && toggle(t`LED`, 'led'),
    platform.tone && toggle(t`Sound`, 'sound'),
    {
      label: t`Hardware test`,
      choose: () => host.show(createHardwareTest(host, !!platform.light, back)),
    },
    { label: t`About`, choose: () => showAbout(host, platform, back) },
    { label: t`Reset`, choose: () => showReset(host, platform, records, eraseAll, back) },
  ];
  const menu = host.menu({ title: t`Settings`, items: items.filter(Boolean) as MenuItem[], back: host.exit });

  return {
    start(): void {
      back();
      host.later(() => host.preload(configure));
      host.later(() => host.preload(host.exit));
    },
    help: () => t`{previous} and {next} choose a setting, and {choose} changes it. Changes are saved at once.
Hold time is how long a button must be down to count as held. With Use holds off, taps do everything.
Quick keys spell in the Bee with a short code for each letter, in place of the cursor.
Letters and Bees choose the next Bee that is dealt. Classic letters have no S, and not both E and R.`,
    status: () => Object.assign({}, settings),
  };
}
