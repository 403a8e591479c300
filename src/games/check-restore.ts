import { isRecord } from '../saves/check.ts';
import { gameOf, summaryOf } from '../saves/store.ts';
import { checkRestore as checkWith } from '../shell/check-restore.ts';
import type { SaveRules } from '../shell/game.ts';

/** A game that is not built in has no rules here, and its saves pass as they are. */
async function rulesOf(id: string): Promise<SaveRules | undefined> {
  // Once bundled, a missing file throws at once, and does not reject.
  try {
    return (await import(`./${id}/saves.ts`)).default;
  } catch {
    return undefined;
  }
}

/** On a computer, the check that the board makes of a restore. It resolves to the records, or refuses them. */
export async function checkRestore(records: string[]): Promise<string[]> {
  const ids = [...new Set(records.filter(isRecord).map((record) => gameOf(summaryOf(record).key)))];
  return checkWith(records, Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await rulesOf(id)]))));
}
