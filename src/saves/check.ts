import { refusal } from '../refusal.ts';
import { t } from '../text.ts';
import { SaveLimit } from './limits.ts';
import { encode, Field, framedLength, recordValue } from './record.ts';
import { type SaveKind, summaryOf } from './store.ts';

export function isRecord(line: unknown): line is string {
  if (typeof line !== 'string' || line.includes('\n') || line.includes('\r')) return false;
  // Only the fields before the JSON are matched: on a long text, the board's regular expressions overflow its stack.
  const fields = line.split('|', Field.Json).join('|');
  try {
    recordValue(line);
  } catch {
    return false;
  }
  return fields.length < 200 && /^[a-z0-9][a-z0-9-]{0,39}\|\d+\|[01]\|[ -~]*$/.test(fields);
}

/** Refuses records that a board could not hold, or a game could not read. Keys of no known kind pass as they are. */
export function checkRecords(records: unknown, kindOf: (key: string) => SaveKind<unknown> | undefined): string[] {
  if (!Array.isArray(records)) throw refusal(t.untranslated`A restore takes the lines that hivecade.saves() gave.`);
  if (!records.length)
    throw refusal(t.untranslated`There are no saves to restore. To erase them all, use Reset in Settings.`);
  if (records.length > SaveLimit.Count)
    throw refusal(t.untranslated`These are ${records.length} saves, and a board holds ${SaveLimit.Count}.`);
  let keys = '|';
  let bytes = 0;
  records.forEach((record, index) => {
    if (!isRecord(record))
      throw refusal(t.untranslated`Line ${index + 1} is not a save as hivecade.saves() gives them.`);
    const { key, version } = summaryOf(record);
    const length = framedLength(encode(record).length);
    const kind = kindOf(key);
    bytes += length;
    if (keys.includes(`|${key}|`)) throw refusal(t.untranslated`The ${key} save is there twice.`);
    if (length > SaveLimit.RecordBytes)
      throw refusal(
        t.untranslated`The ${key} save is larger than the ${SaveLimit.RecordBytes >> 10} KB that one may take.`,
      );
    if (bytes > SaveLimit.TotalBytes)
      throw refusal(
        t.untranslated`These saves take more than the ${SaveLimit.TotalBytes >> 10} KB that a board holds.`,
      );
    keys += `${key}|`;
    try {
      if (kind && version <= kind.version) kind.read(recordValue(record), version);
    } catch {
      throw refusal(t.untranslated`The ${key} save has a shape that its game cannot read.`);
    }
  });
  return records;
}
