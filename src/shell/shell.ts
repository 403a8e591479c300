import { Colour } from '../draw/colours.ts';
import { type Font, type Fonts, unpackFont } from '../draw/font.ts';
import { createScreen, type ShellScreen } from '../draw/screen.ts';
import { collectGarbage } from '../garbage.ts';
import { createRandom } from '../random.ts';
import { type Journal, openJournal } from '../saves/journal.ts';
import { openSaves, type Saves } from '../saves/saves.ts';
import type { Dialogs } from './dialogs.lazy.ts';
import type { Game, Host, Scene } from './game.ts';
import { createHintBar, isRoomy, pageSize } from './hints.ts';
import type { Platform } from './platform.ts';
import { createPower, type Power } from './power.ts';
import { DEFAULT_SETTINGS, SETTINGS_VERSION, type Settings } from './settings.ts';

export const LAUNCHER = 'launcher';

/** The resident state machine: one open game, one scene. Its own modules see all of it; games see only `host`. */
export interface Shell {
  scene: Scene;
  /** Set by the main loop, once that is loaded. */
  keys?: { spend(): void; configure(): void };
  screen: ShellScreen;
  /** Work put off by `host.later`. */
  pending: (() => void)[];
  game?: Game;
  gameId: string;
  /** The time of the first key press has been mixed into the random numbers. */
  seeded: boolean;
  host: Host;
  platform: Platform;
  /** Their names and icons stay in flash, but for the launcher. */
  gameIds: string[];
  journal: Journal;
  saves: Saves;
  power: Power;
  /** Loaded after the first picture, or when first needed. */
  dialogs(): Dialogs;
  open(id: string, argument?: string): void;
  /** Replaces every save, settings included, and shows the launcher. */
  restore(records: string[]): void;
}

const nothing = (): void => {};
const NO_SCENE: Scene = { enter: nothing, input: nothing };

export function createShell(platform: Platform): Shell {
  const { bundle, display, layout } = platform;
  const font = (name: string): Font => unpackFont(bundle.json(`fonts/${name}`), platform.fromBase64);
  const roomy = isRoomy(display);
  const fonts = { small: font(roomy ? 'plain-11' : 'plain-9'), body: font(roomy ? 'bold-14' : 'bold-11') } as Fonts;
  /** The launcher appears without these. */
  function loadOtherFonts(): void {
    if (fonts.large) return;
    fonts.text = roomy ? fonts.small : font('plain-11');
    fonts.heading = roomy ? fonts.body : font('bold-14');
    fonts.large = font('bold-20');
  }
  const screen = createScreen(platform, fonts, pageSize(display, layout));
  bundle.lend(screen.line().pixels);
  const hintBar = createHintBar(screen, layout);
  const journal = openJournal(platform.saveFlash);
  const saves = openSaves(journal);
  const settings = {} as Settings;
  let loadedDialogs: Dialogs | undefined;
  function dialogs(): Dialogs {
    loadOtherFonts();
    loadedDialogs = loadedDialogs || bundle.load<(shell: Shell) => Dialogs>('shell/dialogs')(shell);
    return loadedDialogs;
  }

  function applySettings(): void {
    const { turned } = settings;
    display.turn(turned);
    hintBar.reset(turned);
    if (shell.keys) shell.keys.configure();
    screen.muted = settings.contrast ? Colour.White : Colour.Grey;
  }

  function loadSettings(): void {
    // Settings from a newer release stay untouched, and the defaults serve.
    const known = saves.entries.some((entry) => entry.key === 'settings' && entry.version <= SETTINGS_VERSION);
    Object.assign(settings, DEFAULT_SETTINGS, known && saves.load('settings', SETTINGS_VERSION));
    applySettings();
  }

  function show(scene: Scene): void {
    if (shell.scene.leave) shell.scene.leave();
    shell.scene = scene;
    if (shell.keys) shell.keys.spend();
    hintBar.frame(scene.fullScreen);
    scene.enter();
  }

  const host: Host = {
    screen,
    // The main loop brings the real ones.
    light: nothing,
    beep: nothing,
    held: {},
    random: createRandom(platform.entropy()),
    hints: hintBar.show,
    show,
    isShown: (scene) => scene === shell.scene,
    later(work: () => void): void {
      shell.pending.push(work);
    },
    saves,
    settings,
    hasJoystick: platform.keys.length > 4,
    buttonPlace: hintBar.place,
    menu: (menu) => dialogs().menu(menu),
    reader: (title, words, done) => dialogs().reader(title, words, done),
    exit: () => shell.open(LAUNCHER),
    asset: (name) => bundle.asset(`${shell.gameId}/${name}`),
    load(name) {
      // Parsing is when the heap is fullest.
      screen.dropScratch();
      // Before a game's first picture there is next to none.
      if (shell.scene !== NO_SCENE) collectGarbage();
      return bundle.load(`${shell.gameId}/${name}`);
    },
    file: platform.file,
    files: platform.files,
    configure(change: Partial<Settings>): void {
      saves.store('settings', SETTINGS_VERSION, Object.assign({}, settings, change));
      Object.assign(settings, change);
      if (!('brightness' in change || 'language' in change)) applySettings();
      shell.power.showBrightness();
    },
  };

  const shell: Shell = {
    scene: NO_SCENE,
    screen,
    pending: [],
    game: undefined,
    gameId: LAUNCHER,
    seeded: false,
    host,
    platform,
    gameIds: bundle.json('catalog/ids'),
    journal,
    saves,
    power: createPower(platform, settings),
    dialogs,
    open(id: string, argument?: string): void {
      const left = shell.gameId;
      if (id !== left || !shell.game) {
        // Let go of the old game first: two do not fit in the heap.
        const hadScene = shell.scene !== NO_SCENE;
        show(NO_SCENE);
        shell.game = undefined;
        shell.pending.length = 0;
        screen.dropScratch();
        screen.forgetKept();
        if (hadScene) {
          collectGarbage();
          saves.moveDown();
        }
        shell.gameId = id;
        // Only the settings reach past the host, to the hardware and the saves.
        if (id !== LAUNCHER) {
          loadOtherFonts();
          shell.game = bundle.load<(host: Host, shell: Shell) => Game>(id)(host, shell);
        }
      }
      if (shell.game) shell.game.start(argument);
      else show(bundle.load<(shell: Shell, selected: string) => Scene>('shell/launcher')(shell, left));
    },
    restore(records: string[]): void {
      // The open game goes first, so that it cannot save over what is restored.
      host.exit();
      saves.replace(records);
      loadSettings();
      shell.power.showBrightness();
      host.exit();
    },
  };
  loadSettings();
  return shell;
}
