import type { Asset } from '../asset.ts';
import type { Light } from '../draw/colours.ts';
import type { Font } from '../draw/font.ts';
import type { Screen } from '../draw/screen.ts';
import type { Edition } from '../edition.ts';
import type { Gift } from '../gift.ts';
import type { Button, Gesture, Key } from '../input/keys.ts';
import type { LazyFunction } from '../lazy.ts';
import type { Random } from '../random.ts';
import type { SaveKind, SaveStore } from '../saves/store.ts';
import type { Settings } from './settings/settings.ts';

export const TICKS_PER_SECOND = 60;

/** What each button does: a label for a tap, or two such as `Add|Enter` for a tap and a hold. If only one fits, it is the hold. */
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
  /** Called while the keys are still, for a few milliseconds of work that can wait. It returns true if there is more. */
  idle?(): unknown;
  /** What the next press will probably call, to be parsed while the player reads. The build finds those in `input`. */
  likelyCalls?(): (LazyFunction | undefined)[];
  /** What holding this key calls, to be parsed while it is on its way to a hold. */
  holdCalls?(key: Key): LazyFunction | undefined;
  /** Every frame counts, so the shell puts off its slow chores. */
  realtime?: boolean;
  /** The page is the whole glass, and there are no hints. */
  fullScreen?: boolean;
  /** Set for a scene that Back leaves. A question is a menu that says what is at stake. */
  dialog?: 'page' | 'menu' | 'question';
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

/** One game's puzzle of one date, as Today shows it. */
export interface Daily {
  /** Such as `12/40`. Empty if it has not been begun. */
  progress: string;
  /** Asks first, if that ends the puzzle. */
  showAnswers(back: () => void): void;
}

/** The default export of a game's `daily.lazy.ts`. `day` counts as in `daily/days.ts`. */
export type DailyFactory = (host: Host, day: number) => Daily;

export interface MenuItem {
  /** Like a title, it may have several lines: shorter ways to say the first, for where that does not fit. */
  label: string;
  /** Shown at the right, and read again after each `choose`. */
  value?(): string;
  /** For a label that is a sample of a size of text. */
  font?: Font;
  /** The lazy functions that `choose` calls, to be parsed while the cursor rests here. The build finds them if it can. */
  calls?: LazyFunction[];
  /** As a scene's, while the cursor rests here. */
  idle?(): unknown;
  choose(): void;
}

export interface Menu {
  title: string;
  /** Wrapped between the title and the items. */
  text?: string;
  items: MenuItem[];
  /** The text says what is at stake, and the items are the answers. */
  isQuestion?: boolean;
  /** The item that the cursor starts on. */
  selected?: number;
  back(): void;
}

export const LOW_BATTERY_PERCENT = 12;

export interface Battery {
  percent: number;
  charging: boolean;
}

/** The keys, the LED and the buzzer. */
export interface Devices {
  /** The keys that this board has. */
  keys: Key[];
  /** Keys that are down now. */
  held: Partial<Record<Key, boolean>>;
  hasJoystick: boolean;
  /** Where each button lies along the glass's edge, in pixels of a full-screen page. */
  buttonPlace(button: Button): { x: number; y: number };
  light(colour: Light, ms: number): void;
  beep(hertz: number, ms: number): void;
}

/** What is on the glass, and the ways to something else. */
export interface Navigation {
  show(scene: Scene): void;
  isShown(scene: Scene): boolean;
  /** Labels the buttons. Only the labels that changed are drawn. */
  hints(hints: Hints): void;
  /** A scene that offers a choice. */
  menu(menu: Menu): Scene;
  /** A scene that shows a text, a page at a time. */
  reader(title: string, text: string, done: () => void): Scene;
  /** Shows the pause menu, with the cursor on the game's own items. */
  pause(): void;
  /** Closes the game, and opens one afresh. */
  open(id: string, argument?: string): void;
  /** Leaves for the launcher. */
  exit(): void;
}

/** What this handheld holds beside the game itself. */
export interface Installed {
  /** A file that was installed apart from the firmware. Only the last one asked for can be read. */
  file(name: string): Asset | undefined;
  files(): string[];
  /** The pack, if it is installed. Games read it through `meanings/meaning.lazy.ts`. */
  meanings(): Asset | undefined;
  /** What the giver of this handheld put on it, or an empty text. */
  gift(field: keyof Gift): string;
  /** The default export of the open game's `round.lazy.ts`, for the arcade. */
  rounds(): RoundFactory | undefined;
  /** A game's puzzle for a day, if that game is here and has one. */
  daily(id: string, day: number): Daily | undefined;
}

/** All that a game can reach. */
export interface Host extends Devices, Navigation {
  screen: Screen;
  saves: SaveStore;
  random: Random;
  installed: Installed;
  settings: Settings;
  /** Stores changed settings and applies them. */
  configure(change: Partial<Settings>): void;
  /** The date, as `daily/days.ts` counts it, while it is known. The handheld has no clock, so someone must say. */
  today?: number;
  /** Bytes that the game's `meta.ts` put in the flashed file. */
  asset(name: string): Asset;
  /** Runs work that the picture need not wait for at the next tick, unless the game is left first. */
  later(work: () => void): void;
  /** Has a function parsed now, as it is likely to be called soon: one from a `*.lazy.ts` file, or `menu`, `reader` or `exit`. */
  preload(lazy: LazyFunction): void;
}

/** How little the saves of a list or a language are missed, when room is short. The first are offered for erasing first. */
export const enum Need {
  /** Its word list has been replaced or removed. */
  Gone,
  /** A word list that is still here. Those played longest ago may go. */
  Small,
  /** A language or a game that is not installed now, but may come back. */
  Away,
  Kept,
}

/** The default export of a game's `saves.ts`: what the shell may know of its saves while it is not open. */
export interface SaveRules {
  /** A restore is refused if this kind cannot read the save. */
  kindOf(key: string): SaveKind<unknown> | undefined;
  /** The name of the language or list that a save belongs to, if the game has such parts. Reset offers each alone. */
  partOf?(key: string): string;
  needOf?(key: string, installed: Installed): Need;
}

/** The default export of a game's `meta.ts`, which only the build reads. */
export interface GameMeta {
  title: string;
  /** The launcher shows the note of just one language's saves: the one in Settings, or the edition's. */
  savesBy?: 'language' | 'edition';
  /** Games without one come after those with one. */
  order?: number;
  /** Twelve rows of twelve characters, each a key of `palette` or a dot. */
  icon: string[];
  palette: Record<string, number>;
  /**
   * Made at build time. `read` returns a text file of the game's folder, or else of `dictionary/`. Bytes must be below 128.
   * A name that ends in `@small`, `@square` or `@wide` is built in, without that ending, for that screen alone.
   */
  assets?(read: (path: string) => string, edition: Edition): Record<string, Uint8Array>;
}
