import { MAX_LIST_BYTES, type ReadList } from '../../src/lists/read-list.ts';
import { byId } from '../browser/dom.ts';
import { readBeeWords } from '../flash-image/bee-words.ts';
import { announceEdit, counted, input, onFiles } from './elements.ts';
import { readTextFile, showFault } from './faults.ts';
import { chosenEdition } from './language-choice.ts';
import { type Reading, showReading, tryReading } from './list-reading.ts';

/** Of words of seven letters. The reader says exactly how many of too long a list fit. */
const ROOM = 500;

const readForEdition = (text: string, column?: string): ReadList => readBeeWords(text, column, chosenEdition());

/** Of the field as it stands. */
let reading: Reading | undefined;

/** A file's words go into the field, where they can be changed. What was typed stays as it was typed. */
function read(text: string, isFile: boolean, column?: string): void {
  reading = text.trim() ? tryReading(readForEdition, text, column) : undefined;
  if (isFile && reading?.words.length) input('words').value = reading.words.join(', ');
  byId('words-count').textContent = `${counted(reading?.words.length ?? 0, 'word')}. There is room for about ${ROOM}.`;
  showFault('words', reading?.fault);
  function readColumn(chosen: string): void {
    read(text, isFile, chosen);
    byId('words-report').querySelector('select')?.focus();
    announceEdit();
  }
  byId('words-report').replaceChildren(...(reading ? showReading(reading, readColumn) : []));
}

export const readTypedWords = (): void => read(input('words').value, false);

/** A space between words, as a gift has them. */
export const beeWords = (): string => reading?.words.join(' ') ?? '';

export function connectBeeWords(): void {
  input('words').addEventListener('input', readTypedWords);
  byId('editions').addEventListener('input', readTypedWords);
  onFiles('words-file', async ([file]) => {
    byId('words-refused').textContent = '';
    await readTextFile(file, MAX_LIST_BYTES, (text) => {
      const { fault, words, choices } = tryReading(readForEdition, text);
      if (!words.length && !choices.length) throw new Error(fault ?? 'This file has no words.');
      read(text, true);
      announceEdit();
    }).catch(({ message }) => {
      byId('words-refused').textContent = `Not added: ${message}`;
    });
  });
}
