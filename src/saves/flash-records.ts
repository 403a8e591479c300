import { type Journal, openJournal } from './journal.ts';
import { rebuildIndex, repairRecord } from './salvage.lazy.ts';
import { openSaveArea, type SaveFlash } from './save-area.ts';
import { findLine, placeOf } from './save-index.ts';
import { type Records, type Summary, summaryOf } from './store.ts';
import { append } from './writing.lazy.ts';

/** @internal */
export interface FlashRecords extends Records {
  journal: Journal;
}

/** The records stay in flash, and each is checked when it is read. `warn` hears of damage. */
export function openFlashRecords(flash: SaveFlash, warn: (text: string) => void): FlashRecords {
  const journal = openJournal(openSaveArea(flash), (opened) => rebuildIndex(opened, warn));
  const lineOf = (key: string): string => findLine(journal.index, `${key}|`);

  return {
    journal,
    get(key: string): string | undefined {
      const line = lineOf(key);
      if (!line) return undefined;
      const { address, length } = placeOf(line);
      return journal.area.textAt(address, length) || repairRecord(journal, key, warn);
    },
    put: (record) => append(journal, record),
    remove(key: string): void {
      if (lineOf(key)) append(journal, `${key}|0|0||`);
    },
    summary(key: string): Summary | undefined {
      const line = lineOf(key);
      return line ? summaryOf(line) : undefined;
    },
    summaries: (game) =>
      // Splitting at the game's name finds its lines in one native pass.
      journal.index
        .split(`\n${game || ''}`)
        .filter((rest, at) => at && (!game || rest[0] === '|' || rest[0] === '-'))
        .map((rest) => summaryOf((game || '') + rest)),
  };
}
