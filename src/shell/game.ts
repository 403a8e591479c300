import type { Asset } from '../asset.ts';
import type { Light } from '../draw/colours.ts';
import type { Screen } from '../draw/screen.ts';
import type { Button, Gesture, Key } from '../input/keys.ts';
import type { Random } from '../random.ts';
import type { SaveStore } from '../saves/store.ts';
import type { Settings } from './settings.ts';

export const TICKS_PER_SECOND = 60;

/** What each button does: `'Add'`, or `'Add|Enter'` for a tap and a hold. */
export type Hints = Partial<Record<Button, string>>;

/** One state of the shell's state machine. Exactly one scene is on the glass. */
export interface Scene {
  /** Sets the hints and draws every pixel of the page. Called again on the way back from another scene. */
  enter(): void;
  input(key: Key, gesture: Gesture): void;
  /** Called 60 times a second. After a stall the missed ticks are dropped. */
  tick?(): void;
  leave?(): void;
  /** A character from a computer's keyboard: a letter, `\b` or `\n`. */
  type?(character: string): void;
  /** Every frame counts, so the shell puts off its slow chores. */
  realtime?: boolean;
  /** The page is the whole glass, and there are no hints. */
  fullScreen?: boolean;
}

export interface Game {
  /** Shows the first scene. `argument` comes from `hivecade.open`; refuse a bad one before changing anything. */
  start(argument?: string): void;
  /** The rules and controls, shown from the pause menu. */
  help(): string;
  /** Plain data for `hivecade.status()`. */
  status(): object;
  /** More items for the pause menu. `resume` goes back to the paused scene. */
  menu?(resume: () => void): MenuItem[];
  /** Plays a word, and says what became of it. */
  guess?(word: string): string;
}

/** The default export of a game's `index.ts`. */
export type GameFactory = (host: Host) => Game;

export interface MenuItem {
  label: string;
  /** Shown at the right, and read again after each `choose`. */
  value?(): string;
  choose(): void;
}

export interface Menu {
  title: string;
  /** Wrapped between the title and the items. */
  text?: string;
  items: MenuItem[];
  back(): void;
}

export interface Battery {
  percent: number;
  charging: boolean;
}

/** All that a game can reach. */
export interface Host {
  screen: Screen;
  /** Keys that are down now. */
  held: Partial<Record<Key, boolean>>;
  saves: SaveStore;
  random: Random;
  settings: Settings;
  hasJoystick: boolean;
  /** Where each button lies along the glass's edge, in pixels of a full-screen page. */
  buttonPlace(button: Button): { x: number; y: number };
  /** Labels the buttons. Only the labels that changed are drawn. */
  hints(hints: Hints): void;
  show(scene: Scene): void;
  isShown(scene: Scene): boolean;
  /** Runs work that the picture need not wait for at the next tick, unless the game is left first. */
  later(work: () => void): void;
  /** A scene that offers a choice. */
  menu(menu: Menu): Scene;
  /** A scene that shows a text, a page at a time. */
  reader(title: string, text: string, done: () => void): Scene;
  /** Leaves for the launcher. */
  exit(): void;
  light(colour: Light, ms: number): void;
  beep(hertz: number, ms: number): void;
  /** Bytes that the game's `meta.ts` put in the flashed file. */
  asset(name: string): Asset;
  /** A file that was installed apart from the firmware. */
  file(name: string): Asset | undefined;
  files(): string[];
  /** The default export of the game's `<name>.lazy.ts`, parsed only now. */
  load<Module>(name: string): Module;
  /** Stores changed settings and applies them. */
  configure(change: Partial<Settings>): void;
}

/** The default export of a game's `meta.ts`, which only the build reads. */
export interface GameMeta {
  title: string;
  /** Games without one come after those with one, and before the settings. */
  order?: number;
  /** Twelve rows of twelve characters, each a key of `palette` or a dot. */
  icon: string[];
  palette: Record<string, number>;
  /** Made at build time from the files under `dictionary/`, which `read` returns. Bytes must be below 128. */
  assets?(read: (path: string) => string): Record<string, Uint8Array>;
}
