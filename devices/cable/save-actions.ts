import { todaysDate } from '../../src/daily/local-date.ts';
import { checkRestore } from '../../src/games/check-restore.ts';
import { formatBackup, MAX_BACKUP_BYTES, parseBackup } from '../../src/saves/backup.ts';
import { summaryOf } from '../../src/saves/store.ts';
import { BOOT_KEY } from '../../src/shell/boot-save.ts';
import { byId, create } from '../browser/dom.ts';
import { readStoredRecords, replaceStoredRecords } from '../browser/stored-saves.ts';
import type { BoardConsole } from '../installer/board-console.ts';
import { reasonOf } from '../installer/failure.ts';
import { readSaves, restoreSaves } from '../installer/saves.ts';
import { downloadLink } from '../setup/elements.ts';
import { readFile } from '../setup/faults.ts';
import { kept } from '../setup/kept.ts';
import { describeSaves } from './describe-saves.ts';
import { ask, closeDialog, paragraphs, showStep, tell } from './dialog.ts';

type Place = 'handheld' | 'browser';

interface Backup {
  name: string;
  text: string;
}

const WHERE: Record<Place, string> = { handheld: 'on the handheld', browser: 'in this browser' };
/** A page cannot know that a download arrived, so the browser keeps each place's last replaced games too. */
const replaced = kept<Partial<Record<Place, Backup>>>('localStorage', 'replaced');

export function offerReplaced(backups = replaced.get() ?? {}): void {
  const items = Object.entries(backups).map(([place, { name, text }]) =>
    create('li', downloadLink(name, text, `The saved games that were last replaced ${WHERE[place as Place]}`)),
  );
  byId('replaced').replaceChildren(...items);
  byId('replaced-part').hidden = !items.length;
}

/** Returns the sentence that says where the backup is. */
function backUpFirst(place: Place, records: string[]): string {
  const backup = { name: `hivecade-${place}-before-${todaysDate()}.txt`, text: formatBackup(records) };
  const backups = { ...replaced.get(), [place]: backup };
  replaced.set(backups);
  offerReplaced(backups);
  downloadLink(backup.name, backup.text).click();
  return `The saved games that were there before are in your downloads, as ${backup.name}.`;
}

function listed(heading: string, lines: string[]): Node[] {
  return [create('h3', heading), create('ul', ...lines.map((line) => create('li', line)))];
}

/** `present` is missing if the games that are there cannot be read. */
async function agrees(
  place: Place,
  present: string[] | undefined,
  source: string,
  records: string[],
): Promise<boolean> {
  const content = [
    ...listed(`Now ${WHERE[place]}`, present ? describeSaves(present) : ['Games that this page cannot read']),
    ...listed(`Instead, from ${source}`, describeSaves(records)),
    ...paragraphs(
      'Every game, score and setting is replaced. The two are not merged.',
      ...(present?.length ? ['A backup of what is there now goes to your downloads first.'] : []),
      ...(present ? [] : ['No backup can be made of what is there now.']),
    ),
  ];
  const agreed = await ask(`Replace the saved games ${WHERE[place]}?`, content, 'Replace them');
  if (!agreed) closeDialog();
  return agreed;
}

function readHandheld(board: BoardConsole): Promise<string[]> {
  showStep('Reading the saved games');
  return readSaves(board);
}

async function replaceOnHandheld(board: BoardConsole, source: string, records: string[]): Promise<void> {
  const present = await readHandheld(board).catch((error) => {
    if (reasonOf(error) === 'no-saves') return [];
    throw error;
  });
  if (!(await agrees('handheld', present, source, records))) return;
  showStep('Putting the saved games on the handheld');
  const lines = [`The handheld now has the saved games from ${source}.`];
  await restoreSaves(board, records, (latest) => void lines.push(backUpFirst('handheld', latest)));
  tell({ title: 'Done', lines });
}

export async function backUp(board: BoardConsole): Promise<void> {
  const link = downloadLink(`hivecade-backup-${todaysDate()}.txt`, formatBackup(await readHandheld(board)));
  link.click();
  tell({ title: 'The backup is made', lines: [] }, create('p', link, ' is in your downloads. Keep it somewhere safe.'));
}

export async function restore(board: BoardConsole, file: File): Promise<void> {
  const parse = (bytes: Uint8Array): string[] => parseBackup(new TextDecoder().decode(bytes));
  await replaceOnHandheld(board, file.name, await checkRestore(await readFile(file, MAX_BACKUP_BYTES, parse)));
}

export async function copyToHandheld(board: BoardConsole): Promise<void> {
  const records = readStoredRecords();
  if (records.length) await replaceOnHandheld(board, 'this browser', records);
  else tell({ title: 'Nothing is saved yet', lines: ['No game has been played in this browser.'] });
}

function readBrowser(): string[] | undefined {
  try {
    return readStoredRecords();
  } catch {
    return undefined;
  }
}

export async function copyToBrowser(board: BoardConsole): Promise<void> {
  // The count of unfinished starts is about that handheld alone.
  const records = (await readHandheld(board)).filter((record) => summaryOf(record).key !== BOOT_KEY);
  if (!(await agrees('browser', readBrowser(), 'the handheld', records))) return;
  // Read again, as another tab may have been played meanwhile.
  const latest = readBrowser() ?? [];
  const lines = ['This browser now has the saved games from the handheld, which keeps them too.'];
  if (latest.some((record) => !records.includes(record))) lines.push(backUpFirst('browser', latest));
  await replaceStoredRecords(records);
  tell({ title: 'Done', lines }, create('p', Object.assign(create('a', 'Play them here'), { href: '../' })));
}
