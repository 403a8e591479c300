import { isJoystick } from '../input/keys.ts';
import { type LazyFunction, once } from '../lazy.ts';
import { createRandom } from '../random.ts';
import { isNearlyFull } from '../saves/limits.ts';
import { configure, restore } from './configure.lazy.ts';
import type { Core } from './core.ts';
import { createMenu, createReader, type Stage, showPause } from './dialogs.lazy.ts';
import type { Daily, Host, Scene } from './game.ts';
import { createLauncher } from './launcher/scene.lazy.ts';
import { createLauncherView, type LauncherView } from './launcher/view.lazy.ts';
import type { Loader, Platform } from './platform.ts';
import { offerRoom } from './room.lazy.ts';
import { createSettings } from './settings/menu.lazy.ts';
import { SETTINGS_KEY } from './settings/settings.ts';
import { createSignals, type Signals } from './signals.lazy.ts';

export const LAUNCHER = 'launcher';

/** The state machine: one open game, one scene. Games see only `host`. */
export interface Shell extends Stage {
  /** Counts the changes of scene and of settings. Keys that are down during one do nothing after it. */
  changes: number;
  /** Work put off by `host.later`. */
  pending: (() => void)[];
  /** The time of the first key press has been mixed into the random numbers. */
  seeded: boolean;
  /** A computer keeps `host.today` up to date. */
  isToldTheDate?: boolean;
  /** Until the main loop has taken note, as it does of a key. */
  wasPlayedByRepl?: boolean;
  core: Core;
  signals(): Signals;
  /** As the loader's, and it also knows what `host.exit` calls. */
  parseSome: Loader['parseSome'];
  /** With `isDrawn`, the view is on the glass already, as it is at power-on. */
  showLauncher(view: LauncherView, isDrawn?: boolean): void;
  open(id: string, argument?: string): void;
}

const BLANK: Scene = { enter(): void {}, input(): void {} };

export function createShell(core: Core, platform: Platform): Shell {
  const { screen, hintBar, settings } = core;
  const { loader, games } = platform;
  const keys = platform.controls[0].roles;
  /** The game whose code may be parsed already, as the launcher's cursor has rested on it. */
  let expected = '';

  /** Lets go of any other game's code, as two do not fit in the heap. Returns what opening this one will call. */
  function makeWayFor(id: string): LazyFunction[] {
    if (id !== expected) loader.unload(true);
    expected = id;
    return games[id] ? [games[id][0]] : [createSettings, createMenu];
  }

  const parseSome = (lazy?: LazyFunction, whole?: boolean): boolean =>
    lazy === host.exit
      ? loader.parseSome(createLauncherView, whole) && loader.parseSome(createLauncher, whole)
      : loader.parseSome(lazy, whole);

  const assetsOf =
    (id: string): Host['asset'] =>
    (name) =>
      platform.bundle.asset(`${id}/${name}`);

  function show(scene: Scene): void {
    if (shell.scene.leave) shell.scene.leave();
    shell.scene = scene;
    // A menu that has led on must not stay in the heap.
    if (scene !== shell.overlay) shell.overlay = undefined;
    shell.changes++;
    hintBar.frame(scene.fullScreen);
    scene.enter();
  }

  const host = {} as Host;
  const members: Host = {
    screen,
    keys,
    held: {},
    light: (colour, ms) => shell.signals().light(colour, ms),
    beep: (hertz, ms) => shell.signals().beep(hertz, ms),
    random: createRandom(platform.entropy()),
    hints: hintBar.show,
    show,
    isShown: (scene) => scene === shell.scene,
    later: (work) => void shell.pending.push(work),
    preload: (lazy) => void parseSome(lazy, true),
    saves: core.saves,
    settings,
    hasJoystick: keys.some(isJoystick),
    buttonPlace: hintBar.place,
    // Bound and not wrapped, so that the loader can still tell what to parse for them.
    menu: createMenu.bind(undefined, host),
    reader: createReader.bind(undefined, host),
    pause: () => showPause(shell, true),
    exit: () => shell.open(LAUNCHER),
    open(id: string, argument?: string): void {
      shell.close();
      shell.open(id, argument);
    },
    asset: (name) => assetsOf(shell.gameId)(name),
    configure: (change) => configure(shell, change),
    installed: {
      file: platform.file,
      files: platform.files,
      meanings: platform.meanings,
      gift: core.gift,
      rounds: () => games[shell.gameId][1],
      daily(id: string, day: number): Daily | undefined {
        const create = games[id] && games[id][2];
        return create && create(Object.assign({}, host, { asset: assetsOf(id) }), day);
      },
    },
  };
  Object.assign(host, members);

  const shell: Shell = {
    scene: BLANK,
    changes: 0,
    game: undefined,
    gameId: LAUNCHER,
    pending: [],
    seeded: false,
    host,
    core,
    platform,
    parseSome,
    signals: once(() => createSignals(platform, settings)),
    showLauncher: (view, isDrawn) => show(createLauncher(host, view, makeWayFor, isDrawn)),
    close(hasFailed?: boolean): void {
      if (hasFailed) shell.scene = BLANK;
      show(BLANK);
      shell.game = shell.overlay = undefined;
      shell.pending.length = 0;
    },
    open(id: string, argument?: string): void {
      const left = shell.gameId;
      let askForRoom: (() => void) | undefined;
      if (id !== left || !shell.game) {
        shell.close();
        // A save may belong to a game that this build lacks.
        shell.gameId = games[id] || id === SETTINGS_KEY ? id : LAUNCHER;
        if (games[id] && isNearlyFull(core.records.journal)) {
          askForRoom = offerRoom(shell, core.records);
          expected = '';
        }
        if (shell.gameId === LAUNCHER) host.later(() => loader.unload(true));
        else makeWayFor(id);
        expected = '';
        if (games[id]) {
          screen.pictures().release();
          shell.game = games[id][0](host);
        } else if (id === SETTINGS_KEY)
          shell.game = createSettings(host, platform, core.records, () => restore(shell, []));
      }
      if (shell.game) shell.game.start(argument);
      else shell.showLauncher(createLauncherView(core, left));
      if (askForRoom) askForRoom();
    },
  };
  return shell;
}
