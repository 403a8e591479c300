import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { readSaves, restoreSaves } from '../../devices/installer/saves.ts';
import { writeWhole } from '../../devices/terminal/write-whole.ts';
import { checkRestore } from '../../src/games/check-restore.ts';
import { refusal } from '../../src/refusal.ts';
import { formatBackup, MAX_BACKUP_BYTES, parseBackup } from '../../src/saves/backup.ts';
import { connect } from '../install/connect.ts';
import { withPort } from '../install/serial.ts';
import { aboutFile, readUserText } from './user-file.ts';

const counted = ({ length }: string[]): string => `${length} ${length === 1 ? 'save' : 'saves'}`;

export async function backUp(path: string, { port, force }: { port?: string; force?: boolean }): Promise<void> {
  if (!force && existsSync(path)) throw refusal(`${path} exists already. Choose another name, or add --force.`);
  const records = await withPort(port, async (link) => readSaves(await connect(link)));
  aboutFile(path, () => writeWhole(path, formatBackup(records)));
  console.log(`Wrote ${counted(records)} to ${path}.`);
}

function keepCopy(records: string[]): void {
  const folder = join(envPaths('hivecade', { suffix: '' }).data, 'backups');
  const path = join(folder, `before-restore-${new Date().toISOString().replaceAll(':', '-')}.txt`);
  aboutFile(path, () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, formatBackup(records), { flag: 'wx', flush: true });
  });
  console.log(`The board's present saves are kept in ${path}`);
}

export async function restore(path: string, { port }: { port?: string }): Promise<void> {
  const records = await checkRestore(readUserText(path, MAX_BACKUP_BYTES, parseBackup));
  await withPort(port, async (link) => restoreSaves(await connect(link), records, keepCopy));
  console.log(`Restored ${counted(records)}.`);
}
