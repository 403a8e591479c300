export interface Settings {
  /** From 1 to 5. */
  brightness: number;
  turned: boolean;
  contrast: boolean;
  /** The code of Wordle's language. */
  language: string;
  led: boolean;
  sound: boolean;
  holdMs: number;
}

export const SETTINGS_VERSION = 1;

export const DEFAULT_SETTINGS: Settings = {
  brightness: 4,
  turned: false,
  contrast: false,
  language: 'en',
  led: true,
  sound: true,
  holdMs: 500,
};
