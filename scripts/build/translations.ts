import { existsSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { GetTextTranslation } from 'gettext-parser';
import type { Edition } from '../../src/edition.ts';
import { refusal } from '../../src/refusal.ts';
import { ROOT } from '../root.ts';
import { EDITIONS, translationsPath } from './editions.ts';
import { fontCodeOf, lacking } from './font-codes.ts';
import { keyOf, type SourceMessage, sourceMessages, type Wording } from './messages.ts';
import { entriesOf, readPoFile } from './po-file.ts';

/** An edition's texts. */
export interface Translations {
  edition: Edition;
  /** A text, or its singular and plural. `path` is the file that has it, as a user's own game stays in English. */
  formsOf(wording: Wording, path: string): string[];
}

const englishForms = ({ english, englishPlural }: Wording): string[] =>
  englishPlural === undefined ? [english] : [english, englishPlural];

export const ENGLISH: Translations = { edition: 'en', formsOf: englishForms };

const MOST_FAULTS = 30;
const CURE = '"npm run texts" brings the file up to date.';

/** What keyboards and translators' tools put in unasked, and what serves where the fonts lack it. */
const PLAIN_FORMS: [RegExp, string][] = [
  [/[‘’ʼ]/g, "'"],
  [/[“”„]/g, '"'],
  [/[‐‑–—]/g, '-'],
  [/…/g, '...'],
  [/\u202f/g, '\u00a0'],
];

const forScreen = (text: string, edition: Edition): string =>
  PLAIN_FORMS.reduce(
    (plain, [form, standIn]) =>
      plain.replace(form, (character) => (fontCodeOf(character, edition) ? character : standIn)),
    text.normalize(),
  );

/** The printed card has every character. */
const isOnScreen = ({ places }: SourceMessage): boolean => places.some((place) => !place.startsWith('devices/setup/'));

const gameOf = (path: string): string | undefined => /^src\/games\/([^/]+)\//.exec(path)?.[1];

const PLACEHOLDER = /\{\w+\}/g;
const placeholdersIn = (text: string): Set<string> => new Set(text.match(PLACEHOLDER));

/** What is wrong with the forms of one translation, each to follow its `file:line`. */
function faultsIn(forms: string[], message: SourceMessage, edition: Edition): string[] {
  const english = englishForms(message);
  const allowed = placeholdersIn(english.join());
  return forms.flatMap((form, index) => {
    const has = placeholdersIn(form);
    // Where 0 is singular too, "1" will not do for the count.
    const needed = EDITIONS[edition].zeroIsSingular && !index ? allowed : placeholdersIn(english[index]);
    const drawn = isOnScreen(message) ? [...form.replace(PLACEHOLDER, '')] : [];
    const bars = (text: string): number => text.split('|').length - 1;
    return [
      ...[...needed.difference(has)].map((name) => `: "${form}" lacks ${name}.`),
      ...[...has.difference(allowed)].map((name) => `: "${form}" has ${name}, which the English lacks.`),
      ...(bars(form) === bars(english[index])
        ? []
        : [`: "${form}" needs as many | as the English, between tap and hold.`]),
      ...[...new Set(drawn)].flatMap((character) =>
        fontCodeOf(character, edition) ? [] : lacking(character, '').message,
      ),
    ];
  });
}

const isFuzzy = ({ comments }: GetTextTranslation): boolean => /\bfuzzy\b/.test(comments?.flag ?? '');

/** Reads an edition's PO file, and refuses it unless it has a sound translation of each message and nothing else. */
export function readTranslations(
  edition: Edition,
  path = translationsPath(edition),
  messages?: Map<string, SourceMessage>,
): Translations {
  if (edition === 'en') return ENGLISH;
  if (!existsSync(path)) throw refusal(`The ${edition} edition has no translations: there is no ${path}.`);
  messages ??= sourceMessages();
  const { table, placeOf } = readPoFile(path);
  const entries = entriesOf(table.translations);
  // A game in src/games is the user's own as long as the file has no text that is that game's alone.
  const games = new Set(
    entries.keys().flatMap((key) => {
      const users = new Set(messages.get(key)?.places.map(gameOf));
      return users.size === 1 ? users : [];
    }),
  );
  const isTranslated = (place: string): boolean => !gameOf(place) || games.has(gameOf(place));

  const translated = new Map<string, string[]>();
  const faults: (() => string)[] = [];
  for (const [key, entry] of entries) {
    const message = messages.get(key);
    const fault = (rest: string): unknown => faults.push(() => placeOf(entry) + rest);
    if (!message || message.englishPlural !== entry.msgid_plural)
      fault(`: the source no longer has "${entry.msgid_plural ?? entry.msgid}". ${CURE}`);
    else if (entry.msgstr.includes('') || entry.msgstr.length !== englishForms(message).length)
      fault(`: "${entry.msgid}" is not translated.`);
    else if (isFuzzy(entry)) fault(`: "${entry.msgid}" is marked as fuzzy. Check it, and take the mark off.`);
    else {
      const forms = entry.msgstr.map((form) => (isOnScreen(message) ? forScreen(form, edition) : form));
      faultsIn(forms, message, edition).forEach(fault);
      translated.set(key, forms);
    }
  }
  for (const [key, { english, places }] of messages) {
    const place = places.find(isTranslated);
    if (place && !entries.has(key))
      faults.push(() => `${place}: ${relative(process.cwd(), path)} lacks "${english}". ${CURE}`);
  }
  if (faults.length) {
    const lines = faults.slice(0, MOST_FAULTS).map((describe) => describe().replaceAll('\n', '\\n'));
    throw refusal(
      [...lines, ...(faults.length > MOST_FAULTS ? [`And ${faults.length - MOST_FAULTS} more.`] : [])].join('\n'),
    );
  }

  return {
    edition,
    formsOf(wording, file): string[] {
      const place = relative(ROOT, file).replaceAll(sep, '/');
      const message = messages.get(keyOf(wording));
      const isOurs = isTranslated(place) && message?.places.some((other) => other.startsWith(`${place}:`));
      return (isOurs && translated.get(keyOf(wording))) || englishForms(wording);
    },
  };
}
