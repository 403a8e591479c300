import { EDITION } from '../../edition.ts';
import { expect, expectShape } from '../../saves/shape.ts';
import type { SaveKind } from '../../saves/store.ts';

export interface Settings {
  /** From 1 to 5. */
  brightness: number;
  turned: boolean;
  contrast: boolean;
  largeText: boolean;
  /** The code of Wordle's language. */
  language: string;
  /** Wordle's. Until she has chosen, each language goes on as its own save says. */
  hardMode?: boolean;
  /** The edition in which the settings were saved. */
  edition: string;
  led: boolean;
  sound: boolean;
  /** Without holds, a long press is a tap, so each game must offer all that it can do by taps. */
  holds: boolean;
  holdMs: number;
  /** In the Bee, each letter has a short code of presses, in place of the cursor. */
  quickKeys: boolean;
  /** A dealt Bee may have an S, both E and R, and many words in -ed or -ing. */
  anyLetters: boolean;
  /** Of a dealt Bee: 0 is short, 1 regular and 2 long. */
  beeLength: number;
  /** The hash of the last greeting that was read. */
  greeted: number;
}

export const SETTINGS_KEY = 'settings';

export const DEFAULT_SETTINGS: Settings = {
  brightness: 4,
  turned: false,
  contrast: false,
  largeText: false,
  language: EDITION,
  edition: EDITION,
  led: true,
  sound: true,
  holds: true,
  holdMs: 500,
  quickKeys: false,
  anyLetters: false,
  beeLength: 1,
  greeted: 0,
};

/** A field that the save lacks has its default. */
export const SETTINGS_SAVE: SaveKind<Settings> = {
  version: 1,
  fresh: () => Object.assign({}, DEFAULT_SETTINGS),
  read(raw: unknown): Settings {
    const settings = expectShape(
      Object.assign(SETTINGS_SAVE.fresh(), { edition: 'en' }, expectShape(raw, {})),
      DEFAULT_SETTINGS,
    );
    const { brightness, holdMs, beeLength } = settings;
    expect(brightness >= 1 && brightness <= 5 && holdMs >= 200 && holdMs <= 3000);
    expect(/^[a-z][a-z0-9]{1,19}$/.test(settings.language) && (beeLength === 0 || beeLength === 1 || beeLength === 2));
    return settings;
  },
};
