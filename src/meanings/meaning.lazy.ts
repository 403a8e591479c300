import { refusal } from '../refusal.ts';
import type { Host } from '../shell/game.ts';
import { readerScene } from '../shell/reader.ts';
import { t } from '../text.ts';
import { clueOf } from './clue.ts';
import { define, labelOf } from './define.ts';
import { type LookUp, type Meaning, openMeanings } from './meanings.ts';

// How games reach the meanings. Words are in small letters. The reader is imported directly: in a tight heap, parsing it
// at its call could make the shell let go of this file's code.

/** Kept for as long as this code is: its tables would be garbage enough to start a slow collection. */
let lookUp: LookUp | undefined;

let last: { word: string; meaning?: Meaning } | undefined;

/** It remembers the last word, so a scene's `idle` can look up one that may be asked about. */
export function findMeaning(host: Host, word: string): Meaning | undefined {
  const pack = !lookUp && host.installed.meanings();
  if (pack) lookUp = openMeanings(pack);
  if (!last || last.word !== word || pack) last = { word, meaning: lookUp && lookUp(word) };
  return last.meaning;
}

const whyNone = (host: Host): string =>
  host.installed.meanings()
    ? t.untranslated`This word is not in the handheld's small dictionary.`
    : t.untranslated`The meanings are not here yet. On a handheld, the set-up page adds them. In a browser, wait for them to download.`;

/** Shows what a word means, or that it has no meaning here, or how to get the meanings. */
export function showMeaning(host: Host, word: string, done: () => void): void {
  const meaning = findMeaning(host, word);
  const text = meaning ? `${meaning.text}\n(${labelOf(word, meaning)})` : whyNone(host);
  host.show(readerScene(host, word.toUpperCase(), text, done));
}

/** The same, with the word and its relatives blanked. `known` is the word as far as she has seen it. */
export function showClue(host: Host, word: string, known: string, done: () => void): void {
  const meaning = findMeaning(host, word);
  host.show(
    readerScene(host, t.untranslated`Clue: ${known}\n${known}`, meaning ? clueOf(word, meaning) : whyNone(host), done),
  );
}

/** For the REPL. */
export function defineWord(host: Host, typed: unknown): string {
  if (!host.installed.meanings()) throw refusal(whyNone(host));
  return define((word) => findMeaning(host, word), typed);
}
