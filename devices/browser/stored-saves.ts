// For the other pages. The play page leaves this out, as checking a restore needs every game's rules.
import { checkRestore } from '../../src/games/check-restore.ts';
import { REFUSED, recordsIn, sectorsFrom, sectorsWith, textFrom, UNREADABLE } from './save-sectors.ts';
import { recall, remember } from './storage.ts';

/** The play page's saves, for any page of the site. */
export function readStoredRecords(): string[] {
  const sectors = sectorsFrom(recall('saves'));
  if (!sectors) throw new Error(UNREADABLE);
  return recordsIn(sectors);
}

/** Replaces them, or throws and changes nothing. An open play page restarts from them when it is next used. */
export async function replaceStoredRecords(records: string[]): Promise<void> {
  if (!remember('saves', textFrom(sectorsWith(await checkRestore(records))))) throw new Error(REFUSED);
}
