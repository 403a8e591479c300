import { packFile } from '../../src/languages.ts';
import type files from '../agents/files.ts';
import type { Entry } from '../agents/files.ts';
import { sumsOf } from '../agents/protocol.ts';
import { OVERFLOW_NAME } from '../flash-image/overflow.ts';
import { blocksFor, type Pack, USABLE_BLOCKS } from '../flash-image/packs.ts';
import { OVERFLOW_FILE } from '../kaluma/overflow-format.ts';
import type { Call } from './agent-client.ts';
import { failure } from './failure.ts';
import type { Report } from './report.ts';

export type Files = typeof files;

export type { Pack };

interface File {
  /** For the user. */
  label: string;
  path: string;
  bytes: Uint8Array;
}

/** What is left to do once the board has been looked at. */
export interface PackPlan {
  remove: string[];
  write: File[];
}

/** The firmware never takes this for a pack, however much of one it holds. */
const TEMPORARY = '/hivecade.part';
const OVERFLOW_PATH = `/${OVERFLOW_FILE}`;
const FOLDER_BLOCKS = 2;

const pathOf = (code: string): string => `/${packFile(code)}`;

async function holds(call: Call<Files>, path: string, bytes: Uint8Array): Promise<boolean> {
  return (await call('sums', [path])).join() === sumsOf(bytes).join();
}

/** An old pack stays until its successor is whole, so for a moment both need room. */
function checkRoom(entries: Entry[], files: File[]): void {
  const taken = new Map(entries.map(({ path, size, folder }) => [path, folder ? FOLDER_BLOCKS : blocksFor(size)]));
  let used = [...taken.values()].reduce((sum, blocks) => sum + blocks, 0);
  let peak = 0;
  for (const { path, bytes } of files) {
    used += blocksFor(bytes.length);
    peak = Math.max(peak, used);
    used -= taken.get(path) ?? 0;
  }
  if (peak <= USABLE_BLOCKS) return;
  const largest = entries.toSorted((one, other) => other.size - one.size).slice(0, 8);
  const held = largest.map(({ path, size }) => `${path} (${Math.ceil(size / 1024)} KB)`).join(', ') || 'no files';
  throw failure(
    'no-room',
    `There is no room on the board: it is ${(peak - USABLE_BLOCKS) * 4} KB short, and nothing was changed. ` +
      `Ask for fewer languages, or take some off with --remove. It holds ${held}.`,
  );
}

/** Changes nothing, and refuses if the packs will not fit. `program` is the one that the board is to run. */
export async function planPacks(
  call: Call<Files>,
  packs: Pack[],
  removed: string[],
  report: Report,
  program?: { overflow?: Uint8Array },
): Promise<PackPlan> {
  const entries = await call('list', []);
  const sizeOf = (path: string): number | undefined => entries.find((entry) => entry.path === path)?.size;
  const has = async (path: string, bytes: Uint8Array): Promise<boolean> =>
    sizeOf(path) === bytes.length && holds(call, path, bytes);
  const write: File[] = [];
  const overflow = program?.overflow;
  // Another build's overflow is of no use to the new program, so it goes before its successor comes.
  const isStale = program && !(overflow && (await has(OVERFLOW_PATH, overflow)));
  if (overflow && isStale) write.push({ label: OVERFLOW_NAME, path: OVERFLOW_PATH, bytes: overflow });
  for (const { code, bytes } of packs) {
    if (await has(pathOf(code), bytes)) report.note(`The ${code} pack is up to date.`);
    else write.push({ label: `${code} pack`, path: pathOf(code), bytes });
  }
  for (const code of removed) if (sizeOf(pathOf(code)) === undefined) report.note(`The board has no ${code} pack.`);
  const remove = [TEMPORARY, ...(isStale ? [OVERFLOW_PATH] : []), ...removed.map(pathOf)].filter(
    (path) => sizeOf(path) !== undefined,
  );
  checkRoom(
    entries.filter(({ path }) => !remove.includes(path)),
    write,
  );
  return { remove, write };
}

/** Renaming is atomic in littlefs, so a power cut leaves each language with its old pack or its new one. */
export async function applyPacks(call: Call<Files>, { remove, write }: PackPlan, report: Report): Promise<void> {
  for (const path of remove) {
    await call('remove', [path]);
    if (path !== TEMPORARY && path !== OVERFLOW_PATH) report.note(`Removed ${path}.`);
  }
  for (const { label, path, bytes } of write) {
    await report.transfer(label, bytes.length, (onProgress) =>
      call('write', [TEMPORARY, bytes.length], bytes, onProgress),
    );
    if (!(await holds(call, TEMPORARY, bytes))) {
      throw failure('spoilt', `The ${label} did not read back as it was sent, so it was not installed. Flash again.`);
    }
    await call('rename', [TEMPORARY, path]);
  }
}
