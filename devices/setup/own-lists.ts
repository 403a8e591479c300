import { readOwnList } from '../../src/games/wordle/build/own-list.ts';
import { ownPackName, ownPackSource } from '../../src/games/wordle/build/own-pack.ts';
import { writePack } from '../../src/games/wordle/build/write-pack.ts';
import { LANGUAGE_NAMES, languageName } from '../../src/languages.ts';
import { MAX_LIST_BYTES } from '../../src/lists/read-list.ts';
import { byId, create } from '../browser/dom.ts';
import { MAX_PACK_BYTES, ownPack, type Pack } from '../flash-image/packs.ts';
import { loadPageData } from './downloads.ts';
import { announceEdit, button, onFiles, setOptions } from './elements.ts';
import { readFile, readTextFile, showFault } from './faults.ts';
import { type Reading, showReading, tryReading } from './list-reading.ts';
import { acceptedWords, openLanguage } from './pack-words.ts';

/** A file of words for Wordle: a list as its author wrote it, or a pack that was made from one. */
export interface OwnList {
  fileName: string;
  code: string;
  /** A pack's bytes are all below 128, so it is text too. */
  text: string;
  reading?: Reading;
  /** The language whose words count as guesses, or none. */
  guesses: string;
}

let lists: OwnList[] = [];

export const ownLists = (): OwnList[] => lists;

export function setOwnLists(next: OwnList[]): void {
  lists = next;
  byId('own-lists').replaceChildren(...lists.map(listView));
}

function change(next: OwnList[]): void {
  setOwnLists(next);
  showFault('lists');
  announceEdit();
}

function guessesPicker(list: OwnList): HTMLElement {
  const select = create('select');
  const languages = Object.entries(LANGUAGE_NAMES).map(([code, name]): [string, string] => [code, `any ${name} word`]);
  setOptions(select, [...languages, ['', 'only a word of this list']]);
  select.value = list.guesses;
  select.oninput = () => Object.assign(list, { guesses: select.value });
  return create('label', 'A guess may be ', select);
}

function listView(list: OwnList): HTMLElement {
  const { fileName, code, text, reading } = list;
  const remove = button('Remove', () => {
    change(lists.filter((other) => other !== list));
    byId('lists').focus();
  });
  remove.ariaLabel = `Remove ${fileName}`;
  const view = create('li', create('header', create('b', `${languageName(code)} (from ${fileName})`), remove));
  if (!reading) return view;
  function readColumn(column: string): void {
    list.reading = tryReading(readOwnList, text, column);
    change(lists);
    byId('own-lists').children[lists.indexOf(list)].querySelector('select')?.focus();
  }
  if (reading.fault) view.append(Object.assign(create('p', reading.fault), { className: 'fault', role: 'alert' }));
  view.append(...showReading(reading, readColumn));
  if (!reading.fault) view.append(guessesPicker(list));
  return view;
}

function openList(file: File, guesses: string): Promise<OwnList> {
  const fileName = file.name;
  if (/\.pack$/i.test(fileName)) {
    return readFile(file, MAX_PACK_BYTES, (bytes) => {
      return { fileName, code: ownPack(bytes).code, text: new TextDecoder().decode(bytes), guesses };
    });
  }
  return readTextFile(file, MAX_LIST_BYTES, (text) => {
    const reading = tryReading(readOwnList, text);
    if (reading.fault && !reading.choices.length) throw new Error(reading.fault);
    return { fileName, code: ownPackName(fileName.replace(/\.[^.]*$/, '')), text, reading, guesses };
  });
}

/** A file that is refused is named and left out. One that is added again replaces its older self. */
export async function addLists(files: File[], guesses: string): Promise<void> {
  const results = await Promise.allSettled(files.map((file) => openList(file, guesses)));
  const refusals: string[] = [];
  for (const result of results) {
    if (result.status === 'rejected') refusals.push(`Not added: ${result.reason.message}`);
    else change([...lists.filter(({ fileName }) => fileName !== result.value.fileName), result.value]);
  }
  byId('lists-refused').textContent = refusals.join(' ');
}

export function connectOwnLists(ownLanguage: () => string): void {
  onFiles('lists', (files) => addLists(files, ownLanguage()));
}

async function packOf({ code, text, reading, guesses }: OwnList): Promise<Pack> {
  if (!reading) return { code, bytes: new TextEncoder().encode(text) };
  const others = guesses
    ? { accepted: acceptedWords(await openLanguage(guesses)), notice: (await loadPageData()).notices[guesses] }
    : undefined;
  const bytes = writePack(ownPackSource(code, reading.words, others));
  if (bytes.length > MAX_PACK_BYTES) throw new Error(`${languageName(code)} has too many words for a handheld.`);
  return { code, bytes };
}

export async function readOwnPacks(): Promise<Pack[]> {
  const twin = lists.find((list) => lists.some((other) => other !== list && other.code === list.code));
  if (twin) throw new Error(`Two lists would be called ${languageName(twin.code)}. Remove one, or rename its file.`);
  return Promise.all(lists.filter(({ reading }) => !reading?.fault).map(packOf));
}
