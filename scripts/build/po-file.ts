import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { type GetTextTranslation, type GetTextTranslationRecord, type GetTextTranslations, po } from 'gettext-parser';
import { refusal } from '../../src/refusal.ts';
import { keyOf } from './messages.ts';

export const entryKey = ({ msgctxt = '', msgid }: GetTextTranslation): string =>
  keyOf({ context: msgctxt, english: msgid });

/** By key, without the header. */
export const entriesOf = (record: GetTextTranslationRecord = {}): Map<string, GetTextTranslation> =>
  new Map(
    Object.values(record)
      .flatMap((entries) => Object.values(entries))
      .filter(({ msgid }) => msgid)
      .map((entry) => [entryKey(entry), entry]),
  );

export interface PoFile {
  table: GetTextTranslations;
  /** An entry's `file:line`. */
  placeOf(entry: GetTextTranslation): string;
}

export function readPoFile(path: string): PoFile {
  const name = relative(process.cwd(), path);
  const text = new TextDecoder().decode(readFileSync(path));
  function placeOf(wanted: GetTextTranslation): string {
    // The parser keeps no line numbers, so each entry is read again alone.
    const found = text
      .matchAll(/^(?:msgctxt[\s\S]*?^)?msgid[\s\S]*?^(?=msgstr)/gm)
      .find(([head]) => entriesOf(po.parse(`${head}msgstr ""`).translations).has(entryKey(wanted)));
    return found ? `${name}:${text.slice(0, found.index + found[0].length).split('\n').length}` : name;
  }
  try {
    return { table: po.parse(text, { validation: true }), placeOf };
  } catch (error) {
    const { message, lineNumber } = error as Error & { lineNumber?: number };
    throw refusal(`${name}${lineNumber ? `:${lineNumber}` : ''}: ${message}`);
  }
}
