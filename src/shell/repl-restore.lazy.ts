import { refusal } from '../refusal.ts';
import { recordValue } from '../saves/record.ts';
import type { Shell } from './shell.ts';

export default function restore(shell: Shell, records: string[]): void {
  try {
    // Settings that cannot be parsed would stop every start from now on.
    records.forEach(recordValue);
    for (const record of records) if (!/^[a-z][a-z0-9-]*\|\d+\|[01]\|/.test(record.slice(0, 40))) throw record;
  } catch {
    throw refusal('hivecade.restore takes the lines that hivecade.saves() gave.');
  }
  shell.restore(records);
}
