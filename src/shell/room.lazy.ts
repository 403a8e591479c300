import { DAYS_KEY } from '../daily/days.ts';
import { ownName } from '../languages.ts';
import { removeAll } from '../saves/compaction.lazy.ts';
import type { FlashRecords } from '../saves/flash-records.ts';
import { gameOf } from '../saves/store.ts';
import { t } from '../text.ts';
import { BOOT_KEY } from './boot-save.ts';
import { type Stage, showOver } from './dialogs.lazy.ts';
import { Need } from './game.ts';
import { question } from './question.ts';
import { SETTINGS_KEY } from './settings/settings.ts';

/** Of the word lists that are still installed, so many are never offered: the chosen one and the last played. */
const SPARED_LISTS = 10;
const NAMES_SHOWN = 3;

/**
 * For saves that are nearly full: finds those that would be missed least, and returns what asks to erase them. Call it
 * while no game is open, as it may read the games' files.
 */
export function offerRoom(stage: Stage, records: FlashRecords): (() => void) | undefined {
  const { host, platform } = stage;
  const rulesByGame = platform.saveRules();
  const spared = [ownName(host.settings.language)];
  let least = Need.Away;
  let keys: string[] = [];
  let names: string[] = [];
  for (const { key } of records.summaries()) {
    const game = gameOf(key);
    const rules = rulesByGame[game];
    const name = rules && rules.partOf ? rules.partOf(key) : game;
    let need = platform.games[game] || [SETTINGS_KEY, BOOT_KEY, DAYS_KEY].includes(game) ? Need.Kept : Need.Away;
    if (rules && rules.needOf) need = rules.needOf(key, host.installed);
    if (need === Need.Small && spared.length < SPARED_LISTS && !spared.includes(name)) spared.push(name);
    if (need > least || (need === Need.Small && spared.includes(name))) continue;
    if (need < least) [least, keys, names] = [need, [], []];
    keys.push(key);
    if (!names.includes(name)) names.unshift(name);
  }
  if (!keys.length) return undefined;

  const more = names.length - NAMES_SHOWN;
  const listed = more > 0 ? t`${names.slice(0, NAMES_SHOWN).join(', ')} and ${more} more` : names.join(', ');
  const text =
    least === Need.Small
      ? t`The saves are nearly full. These lists were played longest ago: ${listed}.`
      : t`The saves are nearly full. Some are of lists or games that have been replaced or removed: ${listed}.`;
  return () =>
    showOver(stage, (back) => {
      function erase(): void {
        removeAll(records.journal, keys);
        back();
      }
      const eraseThem = { label: t`Erase their saves\nErase them`, choose: erase };
      return question(host, t`Make room?`, text, { label: t`Not now`, choose: back }, eraseThem);
    });
}
