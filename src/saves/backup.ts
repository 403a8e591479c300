import { refusal } from '../refusal.ts';
import { isRecord } from './check.ts';
import { SaveLimit } from './limits.ts';
import { encode, Field, frame } from './record.ts';

/** Generous for what flash can hold, even with Windows line ends. */
export const MAX_BACKUP_BYTES = 2 * SaveLimit.TotalBytes;

const TITLE = 'Hivecade backup';
const VERSION = 1;

/** Eight hex digits: the checksum that the records would have in flash as one text. */
function sumOf(records: string[]): string {
  return new Uint32Array(frame(encode(records.join('\n'))).buffer)[1].toString(16).padStart(8, '0');
}

export function formatBackup(records: string[]): string {
  return [`${TITLE} ${VERSION}`, ...records, `checksum ${sumOf(records)}`, ''].join('\n');
}

/** The records of a backup. It may have been through an editor or an email, but nothing in it may have changed. */
export function parseBackup(text: string, maxBytes = MAX_BACKUP_BYTES): string[] {
  if (text.length > maxBytes) throw refusal(`A backup is at most ${maxBytes} bytes; this is larger.`);
  const [title = '', ...records] = text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (title.startsWith(`${TITLE} `) && +title.slice(TITLE.length) > VERSION)
    throw refusal('This backup is from a newer Hivecade. Update to restore it.');
  if (title !== `${TITLE} ${VERSION}`)
    throw refusal(`This is not a backup: its first line should be "${TITLE} ${VERSION}".`);
  const last = records.pop();
  if (!last?.startsWith('checksum ')) throw refusal('This backup is cut short: its checksum line is missing.');
  if (last !== `checksum ${sumOf(records)}`) throw refusal('This backup is damaged: its checksum does not match.');
  const keys = new Set(records.map((record) => record.split('|')[Field.Key]));
  if (keys.size < records.length || !records.every(isRecord)) {
    throw refusal('This backup is damaged: it holds a line that is no save, or one save twice.');
  }
  return records;
}
