import { byId } from '../browser/dom.ts';
import { KALUMA_URL } from '../flash-image/runtime.ts';
import { isReleased, MAX_UF2_BYTES, readRuntime } from '../flash-image/uf2.ts';
import { announceEdit, onFiles } from './elements.ts';
import { checked, readFile, showFault } from './faults.ts';

const KALUMA_FILE = KALUMA_URL.split('/').at(-1);

let reading: Promise<Uint8Array | undefined> | undefined;

function showState(verdict?: string): void {
  byId('drop').classList.toggle('ready', Boolean(verdict));
  byId('kaluma-state').textContent = verdict ?? `Drop ${KALUMA_FILE} here, or click to choose it`;
}

export function takeKaluma(file: File): void {
  showState();
  reading = checked('kaluma', async () => {
    const runtime = await readFile(file, MAX_UF2_BYTES, readRuntime);
    showState(
      isReleased(runtime)
        ? `✓ ${file.name} is the right file`
        : `${file.name} is not the file from Kaluma's makers, so it could not be checked`,
    );
    return runtime;
  });
  announceEdit();
}

export function connectKalumaFile(): void {
  byId<HTMLAnchorElement>('kaluma-link').href = KALUMA_URL;
  showState();
  onFiles('kaluma', ([file]) => takeKaluma(file));
}

export async function readKaluma(): Promise<Uint8Array | undefined> {
  if (!reading) showFault('kaluma', `Add ${KALUMA_FILE} first.`);
  return reading;
}
