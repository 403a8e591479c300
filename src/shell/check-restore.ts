import { checkRecords } from '../saves/check.ts';
import { gameOf, type SaveKind } from '../saves/store.ts';
import { BOOT_KEY, BOOT_SAVE } from './boot-save.ts';
import type { SaveRules } from './game.ts';
import { SETTINGS_KEY, SETTINGS_SAVE } from './settings/settings.ts';

/** The one check of a restore: on the board, in the browser and in the command. It returns the records or refuses. */
export function checkRestore(records: unknown, rulesByGame: Record<string, SaveRules | undefined>): string[] {
  return checkRecords(records, (key): SaveKind<unknown> | undefined => {
    if (key === SETTINGS_KEY) return SETTINGS_SAVE;
    if (key === BOOT_KEY) return BOOT_SAVE;
    const rules = rulesByGame[gameOf(key)];
    return rules && rules.kindOf && rules.kindOf(key);
  });
}
