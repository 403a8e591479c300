import { BUILT_IN_LANGUAGE, LANGUAGE_NAMES } from '../../src/languages.ts';
import type { Board } from '../boards/board.ts';
import { BOARDS } from '../boards/boards.ts';
import { byId, create } from '../browser/dom.ts';
import { download } from '../browser/download.ts';
import { BEE_WORDS_PATH } from '../browser/site.ts';
import { checkGift } from '../flash-image/gift.ts';
import { MAX_PACK_BYTES, ownPack, type Pack } from '../flash-image/packs.ts';
import { KALUMA_URL } from '../flash-image/runtime.ts';
import { MAX_UF2_BYTES, readRuntime } from '../flash-image/uf2.ts';
import { boardPicture, describeBoard } from './board-picture.ts';
import { checked, readFile } from './faults.ts';

const KALUMA_FILE = KALUMA_URL.split('/').at(-1);

const input = (id: string): HTMLInputElement => byId<HTMLInputElement>(id);
const ticked = (name: string): string[] =>
  [...document.querySelectorAll<HTMLInputElement>(`[name=${name}]:checked`)].map(({ value }) => value);

function choice(className: string, fields: Record<string, string>, ...content: (Node | string)[]): HTMLElement {
  return Object.assign(create('label', Object.assign(create('input'), fields), ...content), { className });
}

export function fillChoices(): void {
  for (const board of BOARDS) {
    const content = [boardPicture(board), create('b', board.name), create('small', describeBoard(board))];
    byId('boards').append(choice('board', { type: 'radio', name: 'board', value: board.id }, ...content));
  }
  for (const [value, name] of Object.entries(LANGUAGE_NAMES).filter(([code]) => code !== BUILT_IN_LANGUAGE)) {
    byId('languages').append(choice('chip', { type: 'checkbox', name: 'language', value }, name));
  }
  byId<HTMLAnchorElement>('kaluma-link').href = KALUMA_URL;
  showRuntime();
}

function showRuntime(name?: string): void {
  byId('drop').classList.toggle('ready', Boolean(name));
  byId('kaluma-state').textContent = name
    ? `✓ ${name} is the right file`
    : `Drop ${KALUMA_FILE} here, or click to choose it`;
}

export const readBoard = (): Promise<Board | undefined> =>
  checked('boards', () => {
    const board = BOARDS.find(({ id }) => ticked('board').includes(id));
    if (!board) throw new Error('Choose your board.');
    return board;
  });

export const readLanguages = (): string[] => ticked('language');

export const wantsMeanings = (): boolean => input('meanings').checked;

export const readOwnPacks = (): Promise<Pack[] | undefined> =>
  checked('packs', () =>
    Promise.all([...(input('packs').files ?? [])].map((file) => readFile(file, MAX_PACK_BYTES, ownPack))),
  );

export const readKaluma = (): Promise<Uint8Array | undefined> =>
  checked('kaluma', async () => {
    showRuntime();
    const [file] = input('kaluma').files ?? [];
    if (!file) throw new Error(`Add ${KALUMA_FILE} first.`);
    const runtime = await readFile(file, MAX_UF2_BYTES, readRuntime);
    showRuntime(file.name);
    return runtime;
  });

/** An empty field is left out, so that an update keeps what the board has. */
export const readGiftField = (field: 'owner' | 'greeting' | 'words' | 'firstBee'): Promise<string | undefined> =>
  checked(field, async () => {
    const typed = input(field).value.trim();
    const words = typed && field === 'firstBee' ? await download(`../${BEE_WORDS_PATH}`, "the Bee's words") : undefined;
    return checkGift({ [field]: typed }, () => new TextDecoder().decode(words))[field] || undefined;
  });
