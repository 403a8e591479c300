import type { Asset } from '../asset.ts';
import type { Light } from '../draw/colours.ts';
import type { Font } from '../draw/font.ts';
import type { Screen } from '../draw/screen.ts';
import type { Edition } from '../edition.ts';
import type { Gift } from '../gift.ts';
import type { Button, Gesture, Key } from '../input/keys.ts';
import type { LazyFunction } from '../lazy.ts';
import type { Random } from '../random.ts';
import type { SaveStore } from '../saves/store.ts';
import type { Settings } from './settings/settings.ts';

export const TICKS_PER_SECOND = 60;

/** What each button does: a label for a tap, or two such as `Add|Enter` for a tap and a hold. */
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
  /** What the next press will probably call. The shell has it parsed while the player reads. */
  likelyCalls?(): (LazyFunction | undefined)[];
  /** Every frame counts, so the shell puts off its slow chores. */
  realtime?: boolean;
  /** The page is the whole glass, and there are no hints. */
  fullScreen?: boolean;
  /** A menu or a text, which Back leaves. */
  isDialog?: boolean;
  /** Made by `Host.menu`. */
  isMenu?: boolean;
  /** A menu that says what is at stake, and asks. */
  isQuestion?: boolean;
}

export interface Game {
  /** Shows the first scene. `argument` comes from `hivecade.open`; refuse a bad one before changing anything. */
  start(argument?: string): void;
  /** The rules and controls, shown from the pause menu. */
  help(): string;
  /** Plain data for `hivecade.status()`. */
  status(): object;
  /** More items for the pause menu. `resume` goes back to the paused scene. It is also called ahead, so it must change nothing. */
  menu?(resume: () => void): MenuItem[];
  /** Plays a word, and says what became of it. */
  guess?(word: string): string;
}

/** The default export of a game's `index.ts`. */
export type GameFactory = (host: Host) => Game;

/** The part of the rules' state that the arcade reads. */
export interface RoundState {
  score: number;
  over: boolean;
  won?: boolean;
}

/** One go at an arcade game, from its first frame to its last. */
export interface Round {
  /** The rules' own state, which the arcade only reads. */
  state: RoundState;
  /** Every object and array that the rules change, if Y or B acts. A pause undoes what those two did. */
  rewinds?: object[];
  /** Draws every pixel of the glass, at the start and after each pause. */
  draw(): void;
  /** Steps the rules once, and draws only what changed. */
  tick(): void;
  input(key: Key, gesture: Gesture): void;
  /** More for `hivecade.status()`. */
  status?(): object;
}

/** In a game with a `savedRound`, `resumed` is the state to go on from, and `save` stores the present one. */
export type RoundStart<State = never> = (best: number, resumed: State | undefined, save: () => void) => Round;

/** The default export of an arcade game's `round.lazy.ts`. It is called once; what it returns, for each round. */
export type RoundFactory = (host: Host) => RoundStart;

export interface MenuItem {
  label: string;
  /** Shown at the right, and read again after each `choose`. */
  value?(): string;
  /** For a label that is a sample of a size of text. */
  font?: Font;
  /** The function that `choose` calls, to be parsed while the cursor rests here. See `Host.preload`. */
  calls?: LazyFunction;
  choose(): void;
}

export interface Menu {
  title: string;
  /** Wrapped between the title and the items. */
  text?: string;
  items: MenuItem[];
  /** The item that the cursor starts on. */
  selected?: number;
  back(): void;
}

export const LOW_BATTERY_PERCENT = 12;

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
  /** Has a function parsed now, as it is likely to be called soon: one from a `*.lazy.ts` file, or `menu`, `reader` or `exit`. */
  preload(lazy: LazyFunction): void;
  /** A scene that offers a choice. */
  menu(menu: Menu): Scene;
  /** A scene that shows a text, a page at a time. */
  reader(title: string, text: string, done: () => void): Scene;
  /** Leaves for the launcher. */
  exit(): void;
  /** Closes the game and opens it afresh. */
  reopen(): void;
  light(colour: Light, ms: number): void;
  beep(hertz: number, ms: number): void;
  /** Bytes that the game's `meta.ts` put in the flashed file. */
  asset(name: string): Asset;
  /** A file that was installed apart from the firmware. */
  file(name: string): Asset | undefined;
  files(): string[];
  /** The pack, if it is installed. Games read it through `meanings/meaning.lazy.ts`. */
  meanings(): Asset | undefined;
  /** What the giver of this handheld put on it, or an empty text. */
  gift(field: keyof Gift): string;
  /** The default export of the game's `round.lazy.ts`, for the arcade. */
  rounds(): RoundFactory | undefined;
  /** Stores changed settings and applies them. */
  configure(change: Partial<Settings>): void;
}

/** The default export of a game's `meta.ts`, which only the build reads. */
export interface GameMeta {
  title: string;
  /** The launcher and power-on go by the save `<id>-<language>` of the chosen language alone. */
  savesByLanguage?: boolean;
  /** Games without one come after those with one. */
  order?: number;
  /** Twelve rows of twelve characters, each a key of `palette` or a dot. */
  icon: string[];
  palette: Record<string, number>;
  /**
   * Made at build time from the files under `dictionary/`, which `read` returns. Bytes must be below 128.
   * A name that ends in `@small`, `@square` or `@wide` is built in, without that ending, for that screen alone.
   */
  assets?(read: (path: string) => string, edition: Edition): Record<string, Uint8Array>;
}
