import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { formatBackup, MAX_BACKUP_BYTES, parseBackup } from '../../src/saves/backup.ts';
import { recordText, recordValue } from '../../src/saves/record.ts';
import { always, refuses } from '../support/expect.ts';

const test = suite('backup files');
const RECORDS = ['bee-1|1|1|1/59|{"found":" coin"}', 'snake|1|0|Best 7|7'];
const BACKUP = formatBackup(RECORDS);

test('any saves come back as they were, bars and line ends in their values too', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a |"\\\r\n') });
  await always([fc.array(text, { maxLength: 5 })], (values) => {
    const records = values.map((value, index) => recordText(`game-${index}`, 1, value));
    assert.equal(parseBackup(formatBackup(records)).map(recordValue), values);
  });
});

test('what editors and mail do to text is harmless', () => {
  for (const end of ['\r\n', '\r', '\n\n', ' \t\n'])
    assert.equal(parseBackup(`\ufeff${BACKUP.replaceAll('\n', end)}`), RECORDS);
  assert.equal(parseBackup(BACKUP.trim()), RECORDS);
});

test('a change to any character is refused', () => {
  for (let at = 0; at < BACKUP.length; at++) {
    const changed = String.fromCharCode(BACKUP.charCodeAt(at) ^ 0x10);
    refuses(() => parseBackup(BACKUP.slice(0, at) + changed + BACKUP.slice(at + 1)), /not a backup|damaged|cut short/);
  }
});

test('a file cut short anywhere is refused, and not taken for a newer one', () => {
  for (let length = 0; length < BACKUP.length - 1; length++)
    refuses(() => parseBackup(BACKUP.slice(0, length)), /not a backup|cut short|damaged/);
});

test('a right checksum does not excuse a line that is no save, or a save given twice', () => {
  for (const line of ['hello', 'pong|1|0||{', 'pong|x|0||1', RECORDS[1]])
    refuses(() => parseBackup(formatBackup([...RECORDS, line])), /no save, or one save twice/);
});

test('a newer backup and an oversized one each get their own reason', () => {
  refuses(() => parseBackup(BACKUP.replace('backup 1', 'backup 2')), /newer Hivecade/);
  assert.equal(parseBackup(BACKUP.padEnd(MAX_BACKUP_BYTES)), RECORDS);
  refuses(() => parseBackup(BACKUP.padEnd(MAX_BACKUP_BYTES + 1)), /at most 131072 bytes/);
});

test.run();
