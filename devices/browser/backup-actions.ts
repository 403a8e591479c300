import { formatBackup, MAX_BACKUP_BYTES, parseBackup } from '../../src/saves/backup.ts';
import { call } from '../virtual/handheld.ts';
import { byId, create } from './dom.ts';
import { attempt, notify, onClick, showAlert } from './notices.ts';
import { settle } from './pausing.ts';
import { UNREADABLE } from './save-sectors.ts';
import type { Session } from './session.ts';

export function connectBackupActions(session: Session): void {
  const picker = byId<HTMLInputElement>('backup-file');

  async function restore(file: File): Promise<void> {
    if (file.size > MAX_BACKUP_BYTES) throw new Error(`A backup is at most ${MAX_BACKUP_BYTES} bytes; this is larger.`);
    const records = parseBackup(await file.text());
    // A trial on a copy, so that nobody is asked about a backup that will be refused.
    call(session.copy(), 'restore', records);
    if (!confirm(`Replace every save in this browser with those in ${file.name}?`)) return;
    session.restore(records);
    const { trouble } = session;
    notify(trouble ? `${file.name} is open only until you leave. ${trouble}` : `Restored ${file.name}.`, picker);
  }

  onClick('backup', () => {
    session.catchUp();
    settle(session);
    const { records } = session;
    if (!records.length) throw new Error('Nothing is saved yet.');
    const text = formatBackup(records);
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    Object.assign(create('a'), { href, download: 'hivecade-backup.txt' }).click();
  });
  onClick('restore', () => picker.click());
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    // Otherwise the same file could not be chosen twice.
    picker.value = '';
    if (file) attempt(() => restore(file), picker);
  });
  onClick('start-afresh', () => {
    if (confirm('Erase the saves that cannot be read, and keep what you play from now on?')) session.overwriteStored();
  });
}

/** Says for as long as it lasts that progress is not being kept, and what to do. */
export function showSaveTrouble(trouble: string): void {
  const isUnreadable = trouble === UNREADABLE;
  const advice = isUnreadable ? 'Nothing is kept until you restore a backup or' : 'Download a backup before you leave.';
  showAlert('unkept', trouble && `${trouble} ${advice}`);
  byId('start-afresh').hidden = !isUnreadable;
}
