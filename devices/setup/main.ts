import { todaysDate } from '../../src/daily/local-date.ts';
import { byId } from '../browser/dom.ts';
import { keepOffline } from '../browser/offline.ts';
import { assembleUf2, type Uf2File } from '../flash-image/assemble.ts';
import { chosenBoard, readBoard } from './board-choice.ts';
import { EMPTY_FORM, type Form, fillForm, formAsFilled, mountChoices, readChoices } from './choices.ts';
import { loadProgram } from './downloads.ts';
import { downloadLink } from './elements.ts';
import { checked, showFault } from './faults.ts';
import { connectKalumaFile, readKaluma, takeKaluma } from './kaluma-file.ts';
import { kept } from './kept.ts';
import { chosenEdition } from './language-choice.ts';
import { addLists } from './own-lists.ts';

/** For Back and a reload. It goes when the tab is closed, as a gift may be a surprise. */
const keptForm = kept<Form>('sessionStorage', 'form');
let edits = 0;

async function makeFiles(): Promise<Uf2File[]> {
  const [board, runtime] = await Promise.all([readBoard(), readKaluma()]);
  const chosen = await readChoices();
  if (!board || !runtime || !chosen) return [];
  // An empty field is left out, so that an update keeps what the board has.
  const gift = Object.fromEntries(Object.entries(chosen.gift).filter(([, text]) => text));
  const edition = chosenEdition();
  return assembleUf2(`hivecade-${board.id}${edition === 'en' ? '' : `-${edition}`}.uf2`, {
    ...chosen,
    runtime,
    program: await loadProgram(board, edition),
    gift: { ...gift, firstDate: todaysDate() },
  });
}

function offer(files: Uf2File[]): void {
  for (const old of byId('made').querySelectorAll('a')) URL.revokeObjectURL(old.href);
  const [first, second] = files.map(({ name, bytes }) => downloadLink(name, bytes));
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
  if (button.ariaDisabled) return;
  button.ariaDisabled = 'true';
  let files: Uf2File[] | undefined;
  // A choice that changes during a slow download must be in the file.
  for (let seen = -1; seen !== edits; ) {
    seen = edits;
    showFault('make');
    byId('made').textContent = 'Making your file…';
    files = await checked('make', makeFiles);
  }
  offer(files ?? []);
  button.ariaDisabled = null;
}

function follow(): void {
  edits++;
  keptForm.set(formAsFilled());
  // A file that was made from other choices is no longer offered.
  if (!byId('make').ariaDisabled) offer([]);
  // The PicoSystem is closed, and has no BOOTSEL button.
  const isClosed = chosenBoard()?.id === 'picosystem';
  byId('hold').hidden = isClosed;
  byId('hold-closed').hidden = !isClosed;
}

/** A file dropped anywhere counts, as the browser would otherwise leave the page for it. */
function takeDrop(event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])];
  const target = event.target as HTMLElement;
  if (!files.length || target.matches('[type=file]')) return;
  event.preventDefault();
  const runtime = files.find(({ name }) => /\.uf2$/i.test(name));
  const lists = files.filter((file) => file !== runtime);
  if (runtime) takeKaluma(runtime);
  if (lists.length) addLists(lists, chosenEdition());
  byId(lists.length ? 'lists' : 'kaluma').scrollIntoView({ block: 'center' });
}

mountChoices('All of this is optional. What you leave empty stays as the board has it.');
connectKalumaFile();
byId('setup').addEventListener('input', follow);
byId('setup').addEventListener('submit', make);
fillForm({ ...EMPTY_FORM, ...keptForm.get() });
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', takeDrop);
keepOffline();
