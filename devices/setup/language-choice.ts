import type { Edition } from '../../src/edition.ts';
import { LANGUAGE_NAMES, languageName, ownName } from '../../src/languages.ts';
import { byId, create } from '../browser/dom.ts';
import { SITE } from '../browser/site-data.ts';
import { choice, inputsNamed, ticked } from './elements.ts';

export const offersEdition = (edition: Edition): boolean => SITE.editions.some(({ code }) => code === edition);

export const chosenEdition = (): Edition => (ticked('edition')[0] ?? SITE.edition) as Edition;

/** The ticked codes but for the edition's own, which is built in. */
export const addedLanguages = (): string[] => ticked('language').filter((code) => code !== chosenEdition());

/** The edition's own language is always ticked. When the edition changes, it goes back to how it was before. */
function followEdition(): void {
  for (const box of inputsNamed('language')) {
    if (!box.disabled) box.defaultChecked = box.checked;
    box.disabled = box.value === chosenEdition();
    box.checked = box.disabled || box.defaultChecked;
  }
  byId('meanings-chip').hidden = chosenEdition() !== 'en';
}

export function connectLanguages(): void {
  for (const { code: value } of SITE.editions) {
    const name = Object.assign(create('span', ownName(value)), { lang: value });
    byId('editions').append(choice('chip', { type: 'radio', name: 'edition', value }, name));
  }
  byId('edition-part').hidden = SITE.editions.length < 2;
  byId('editions').addEventListener('input', followEdition);
}

/** A code that is no language is an own list that the handheld has already, and gets a tick box too. */
export function fillLanguages(edition: Edition, codes: string[]): void {
  for (const radio of inputsNamed('edition')) radio.checked = radio.value === edition;
  const chips = [...new Set([...Object.keys(LANGUAGE_NAMES), ...codes])].map((value) =>
    choice('chip', { type: 'checkbox', name: 'language', value, checked: codes.includes(value) }, languageName(value)),
  );
  byId('languages').replaceChildren(...chips);
  followEdition();
}
