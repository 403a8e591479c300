import type { Edition } from '../../src/edition.ts';
import type { Gift } from '../../src/gift.ts';
import { isLanguage } from '../../src/languages.ts';
import type { Board } from '../boards/board.ts';
import { BOARDS } from '../boards/boards.ts';
import { byId } from '../browser/dom.ts';
import { SITE } from '../browser/site-data.ts';
import { eachOnce, type Pack } from '../flash-image/packs.ts';
import { chosenBoard, fillBoards, readBoard } from './board-choice.ts';
import { printCard } from './card.ts';
import { loadLanguage, loadMeanings } from './downloads.ts';
import { announceEdit, input, inputsNamed } from './elements.ts';
import { checked, showFirstFault } from './faults.ts';
import {
  type FirstSettings,
  firstSettings,
  firstSettingsText,
  offerFirstLanguages,
  setFirstSettings,
} from './first-settings.ts';
import { FORM_MARKUP } from './form-markup.ts';
import { connectGiftFields, GIFT_TEXTS, type GiftTexts, readGiftTexts, recheckGift, shownText } from './gift-fields.ts';
import { addedLanguages, chosenEdition, connectLanguages, fillLanguages } from './language-choice.ts';
import { connectOwnLists, type OwnList, ownLists, readOwnPacks, setOwnLists } from './own-lists.ts';
import { connectPreview, preview } from './preview.ts';

/** The form as it was filled in, right or wrong. It is plain data, so it can be kept. */
export interface Form {
  boardId?: string;
  edition: Edition;
  /** The codes that are ticked. One that is no language is an own list that the handheld has already. */
  languages: string[];
  meanings: boolean;
  lists: OwnList[];
  texts: Partial<GiftTexts>;
  settings: FirstSettings;
}

/** What the form asks for, checked and downloaded. A field of the gift that was left empty is an empty text. */
export interface Chosen {
  packs: Pack[];
  meanings?: Uint8Array;
  gift: Omit<Gift, 'firstDate'>;
}

export const EMPTY_FORM: Form = {
  edition: SITE.edition,
  languages: [],
  meanings: true,
  lists: [],
  texts: {},
  settings: {},
};

const shownBoard = (): Board => chosenBoard() ?? BOARDS[0];

function follow(): void {
  offerFirstLanguages(chosenEdition(), [...addedLanguages(), ...ownLists().map(({ code }) => code)]);
  const gift = { owner: shownText('owner'), greeting: shownText('greeting'), firstSettings: firstSettingsText() };
  preview({ board: shownBoard(), edition: chosenEdition(), gift });
}

/** Puts the form in the page's `#choices`. */
export function mountChoices(giftNote: string): void {
  byId('choices').innerHTML = FORM_MARKUP;
  byId('gift-note').textContent = giftNote;
  fillBoards();
  connectLanguages();
  connectOwnLists(chosenEdition);
  connectGiftFields();
  connectPreview();
  byId('choices').addEventListener('input', follow);
  byId('print').addEventListener('click', async () => {
    const board = await readBoard();
    if (board)
      await checked('print', () =>
        printCard({ board, edition: chosenEdition(), owner: shownText('owner'), settings: firstSettings() }),
      );
    else showFirstFault();
  });
}

export function fillForm({ boardId, edition, languages, meanings, lists, texts, settings }: Form): void {
  for (const radio of inputsNamed('board')) radio.checked = radio.value === boardId;
  fillLanguages(edition, languages);
  input('meanings').checked = meanings;
  setOwnLists(lists);
  for (const field of GIFT_TEXTS) input(field).value = texts[field] ?? '';
  recheckGift();
  follow();
  setFirstSettings(settings);
  announceEdit();
}

export const formAsFilled = (): Form => ({
  boardId: chosenBoard()?.id,
  edition: chosenEdition(),
  languages: addedLanguages(),
  meanings: input('meanings').checked,
  lists: ownLists(),
  texts: Object.fromEntries(GIFT_TEXTS.map((field) => [field, input(field).value])),
  settings: firstSettings(),
});

/** If anything on the page is wrong, brings that into view and returns nothing. Throws if a download fails. */
export async function readChoices(): Promise<Chosen | undefined> {
  const [texts, own] = await Promise.all([readGiftTexts(), checked('lists', readOwnPacks)]);
  if (showFirstFault() || !own) return undefined;
  const codes = addedLanguages().filter(isLanguage);
  const [meanings, ...languages] = await Promise.all([
    input('meanings').checked && chosenEdition() === 'en' ? loadMeanings() : undefined,
    ...codes.map(async (code) => ({ code, bytes: await loadLanguage(code) })),
  ]);
  return { packs: eachOnce([...languages, ...own]), meanings, gift: { ...texts, firstSettings: firstSettingsText() } };
}
