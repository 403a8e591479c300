import { languageName, packFile } from '../../src/languages.ts';
import { byId, create } from '../browser/dom.ts';
import { download } from '../browser/download.ts';
import { downloadFirmware } from '../browser/firmware.ts';
import { MEANINGS_PACK, packPath } from '../browser/site.ts';
import { assembleUf2, type Uf2File } from '../flash-image/assemble.ts';
import { eachOnce } from '../flash-image/packs.ts';
import {
  fillChoices,
  readBoard,
  readGiftField,
  readKaluma,
  readLanguages,
  readOwnPacks,
  wantsMeanings,
} from './choices.ts';
import { checked, showFirstFault } from './faults.ts';

const GIFT_FIELDS = ['owner', 'greeting', 'words', 'firstBee'] as const;

const fromSite = (path: string, name: string): Promise<Uint8Array> => download(`../${path}`, name);

async function makeFiles(): Promise<Uf2File[]> {
  const [board, runtime, own, ...fields] = await Promise.all([
    readBoard(),
    readKaluma(),
    readOwnPacks(),
    ...GIFT_FIELDS.map(readGiftField),
  ]);
  if (showFirstFault() || !board || !runtime || !own) return [];
  const [program, meanings, ...languages] = await Promise.all([
    downloadFirmware(board).then(({ program }) => program),
    wantsMeanings() ? fromSite(packPath(MEANINGS_PACK), 'the meanings') : undefined,
    ...readLanguages().map(async (code) => ({
      code,
      bytes: await fromSite(packPath(packFile(code)), languageName(code)),
    })),
  ]);
  const gift = Object.fromEntries(GIFT_FIELDS.map((field, at) => [field, fields[at]]));
  return assembleUf2(`hivecade-${board.id}.uf2`, {
    runtime,
    program,
    meanings,
    gift,
    packs: eachOnce([...languages, ...own]),
  });
}

function offer(files: Uf2File[]): void {
  for (const old of byId('made').querySelectorAll('a')) URL.revokeObjectURL(old.href);
  const [first, second] = files.map(({ name, bytes }) =>
    Object.assign(create('a', name), { download: name, href: URL.createObjectURL(new Blob([bytes as BlobPart])) }),
  );
  byId('made').replaceChildren(...(first ? [first, ' is in your downloads.'] : []));
  if (second)
    byId('made').append(
      ' It could not all fit in one file. When the games show, download ',
      second,
      ' and follow the steps again.',
    );
  first?.click();
}

async function make(event: Event): Promise<void> {
  event.preventDefault();
  const button = byId<HTMLButtonElement>('make');
  byId('make-fault').textContent = '';
  button.disabled = true;
  offer((await checked('make', makeFiles)) ?? []);
  button.disabled = false;
}

/** The PicoSystem is closed, and has no BOOTSEL button. */
async function showBootStep(): Promise<void> {
  const isClosed = (await readBoard())?.id === 'picosystem';
  byId('hold').hidden = isClosed;
  byId('hold-closed').hidden = !isClosed;
  byId('boot-button').textContent = isClosed ? 'X' : 'BOOTSEL';
}

/** A file dropped anywhere counts, as the browser would otherwise leave the page for it. */
function takeDrop(event: DragEvent): void {
  const files = event.dataTransfer?.files;
  if (!files?.length) return;
  event.preventDefault();
  const target = byId<HTMLInputElement>(/\.pack$/i.test(files[0].name) ? 'packs' : 'kaluma');
  target.files = files;
  target.closest('details')?.setAttribute('open', '');
  target.scrollIntoView({ block: 'center' });
  target.dispatchEvent(new Event('change', { bubbles: true }));
}

fillChoices();
byId('boards').addEventListener('change', showBootStep);
byId('packs').addEventListener('change', readOwnPacks);
byId('kaluma').addEventListener('change', readKaluma);
for (const field of GIFT_FIELDS) byId(field).addEventListener('change', () => readGiftField(field));
// A file that was made from other choices is no longer offered.
byId('setup').addEventListener('change', () => offer([]));
byId('setup').addEventListener('submit', make);
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', takeDrop);
