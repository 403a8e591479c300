import { installedLanguages, languageName } from '../../languages.ts';
import type { Game, Host, MenuItem } from '../../shell/game.ts';
import type { Settings } from '../../shell/settings.ts';
import type { Shell } from '../../shell/shell.ts';
import { CREDITS } from './credits.ts';
import { createHardwareTest } from './hardware-test.ts';

export default function createSettings(host: Host, shell: Shell): Game {
  const { settings } = host;
  const { platform } = shell;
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
        if (name === 'turned' || name === 'contrast') back();
      },
    };
  }

  const toggle = (label: string, name: 'turned' | 'contrast' | 'led' | 'sound'): MenuItem =>
    choice(
      label,
      name,
      () => [false, true],
      (on) => (on ? 'On' : 'Off'),
    );

  function confirmReset(): void {
    const items = [
      { label: 'Keep everything', choose: back },
      { label: 'Erase everything', choose: () => shell.restore([]) },
    ];
    host.show(host.menu({ title: 'Reset?', text: 'This erases every game, score and setting.', items, back }));
  }

  const about = `Version ${platform.version}\n${platform.boardId}\n${CREDITS}`;
  const items = [
    choice(
      'Brightness',
      'brightness',
      () => [1, 2, 3, 4, 5],
      (level) => `${level} of 5`,
    ),
    toggle('High contrast', 'contrast'),
    choice('Wordle', 'language', () => installedLanguages(host.files()), languageName),
    choice(
      'Hold time',
      'holdMs',
      () => [350, 500, 750, 1000],
      (ms) => `${ms / 1000} s`,
    ),
    toggle('Turn over', 'turned'),
    platform.light && toggle('LED', 'led'),
    platform.tone && toggle('Sound', 'sound'),
    { label: 'Hardware test', choose: () => host.show(createHardwareTest(host, back)) },
    { label: 'About', choose: () => host.show(host.reader('Hivecade', about, back)) },
    { label: 'Reset', choose: confirmReset },
  ];
  const menu = host.menu({ title: 'Settings', items: items.filter(Boolean) as MenuItem[], back: host.exit });

  return {
    start: back,
    help: () =>
      'X and A choose a setting, and B changes it. Changes are saved at once.\nHold time is how long a button must be down to count as held.',
    status: () => Object.assign({}, settings),
  };
}
