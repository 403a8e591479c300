import { choicesOf, MAX_LIST_BYTES, type ReadList } from '../../src/lists/read-list.ts';
import { refusal } from '../../src/refusal.ts';
import { readUserText } from './user-file.ts';

const COLUMN_CURE = 'Choose with --column.';

/** Reads a list, and prints what was read and left out. `cure` says how to choose among a table's columns. */
export function reported(read: () => ReadList, cure = COLUMN_CURE): string[] {
  try {
    const { words, report, choices } = read();
    for (const line of report) console.log(line);
    if (choices.length)
      console.log(
        `Words are in ${choices
          .map(({ label }) => label)
          .slice(0, -1)
          .join(' and ')}. ${cure}`,
      );
    return words;
  } catch (error) {
    throw choicesOf(error).length ? refusal(`${(error as Error).message} ${cure}`) : error;
  }
}

export const readListFile = (path: string, read: (text: string) => ReadList, cure?: string): string[] =>
  readUserText(path, MAX_LIST_BYTES, (text) => reported(() => read(text), cure));
