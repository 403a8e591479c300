import { refusal } from '../refusal.ts';

/** Where a game keeps its progress: flash on the handheld, files in the terminal. */
export interface SaveStore {
  /** Refuses a save with a higher version than the caller knows. */
  load<Value>(key: string, version: number): Value | undefined;
  /**
   * The value is safe once this returns. `key` is the game's id, or starts with it and a dash. The launcher shows
   * `note` under the game's icon, and power-on opens the game that last saved with `resume` set.
   */
  store(key: string, version: number, value: unknown, note?: string, resume?: boolean): void;
}

export function checkVersion(key: string, saved: number, known: number): void {
  if (saved > known) throw refusal(`The ${key} save is from a newer Hivecade, so it is left alone. Update to use it.`);
}
