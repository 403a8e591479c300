import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type GetTextTranslation, type GetTextTranslationRecord, po } from 'gettext-parser';
import { writeWhole } from '../../devices/terminal/write-whole.ts';
import type { Edition } from '../../src/edition.ts';
import { EDITIONS } from '../build/editions.ts';
import type { SourceMessage } from '../build/messages.ts';
import { entriesOf, entryKey, readPoFile } from '../build/po-file.ts';

function recordOf(entries: GetTextTranslation[]): GetTextTranslationRecord {
  const record: GetTextTranslationRecord = {};
  for (const entry of entries) record[entry.msgctxt ?? ''] = { ...record[entry.msgctxt ?? ''], [entry.msgid]: entry };
  return record;
}

function entryFor(
  { context, english, englishPlural, places, notes }: SourceMessage,
  old?: GetTextTranslation,
): GetTextTranslation {
  const msgstr = (englishPlural === undefined ? [0] : [0, 1]).map((form) => old?.msgstr[form] ?? '');
  const isFuzzy = old && (old.msgid_plural !== englishPlural || old.comments?.flag?.includes('fuzzy'));
  const hasPlaceholders = /\{\w+\}/.test(english + englishPlural);
  return {
    msgctxt: context || undefined,
    msgid: english,
    msgid_plural: englishPlural,
    msgstr,
    comments: {
      translator: old?.comments?.translator,
      extracted: [...notes].join('\n'),
      reference: places.join('\n'),
      flag: [isFuzzy && 'fuzzy', hasPlaceholders && 'python-brace-format'].filter(Boolean).join(', '),
    },
  };
}

/**
 * Writes the source's messages to a PO file in the source's order, with the translations that it has. Those that the
 * source has dropped stay as obsolete entries until nothing is left to translate. Returns how many messages are left.
 */
export function updatePoFile(path: string, edition: Edition, messages: Map<string, SourceMessage>): number {
  const table = existsSync(path) ? readPoFile(path).table : undefined;
  const old = new Map([...entriesOf(table?.obsolete), ...entriesOf(table?.translations)]);
  const entries = [...messages].map(([key, message]) => entryFor(message, old.get(key)));
  const left = entries.filter(
    ({ msgstr, comments }) => msgstr.includes('') || comments?.flag?.includes('fuzzy'),
  ).length;
  const dropped = [...old].flatMap(([key, entry]) =>
    left && !messages.has(key) && entry.msgstr.some(Boolean) ? { ...entry, comments: undefined } : [],
  );
  const order = new Map(entries.map((entry, index) => [entryKey(entry), index]));
  const rank = (entry: GetTextTranslation): number => order.get(entryKey(entry)) ?? -1;
  const headers = {
    'Project-Id-Version': 'Hivecade',
    ...table?.headers,
    Language: edition,
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
    'Plural-Forms': `nplurals=2; plural=(${EDITIONS[edition].zeroIsSingular ? 'n > 1' : 'n != 1'});`,
  };
  const header = table?.translations['']?.[''] ?? { msgid: '', msgstr: [''] };
  const updated = {
    charset: 'utf-8',
    headers,
    translations: recordOf([header, ...entries]),
    obsolete: recordOf(dropped),
  };
  mkdirSync(dirname(path), { recursive: true });
  writeWhole(path, po.compile(updated, { foldLength: 0, sort: (one, other) => rank(one) - rank(other) }));
  return left;
}
