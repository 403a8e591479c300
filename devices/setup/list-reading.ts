import { type Choice, choicesOf, type ReadList } from '../../src/lists/read-list.ts';
import { create } from '../browser/dom.ts';
import { messageOf } from '../browser/notices.ts';

/** What came of reading a word list: its words, or why there are none. */
export interface Reading extends ReadList {
  column?: string;
  fault?: string;
}

export function tryReading(read: (text: string, column?: string) => ReadList, text: string, column?: string): Reading {
  try {
    return { ...read(text, column), column };
  } catch (error) {
    return { words: [], report: [], choices: choicesOf(error), column, fault: messageOf(error) };
  }
}

function columnPicker(choices: Choice[], column: string | undefined, choose: (column: string) => void): HTMLElement {
  const select = create('select', ...choices.map(({ column, label }) => new Option(label, column)));
  if (column === undefined) select.prepend(Object.assign(new Option('Choose a column', ''), { disabled: true }));
  select.value = column ?? '';
  select.oninput = () => choose(select.value);
  return create('label', 'Take the words from ', select);
}

/** Says what was read and what was left out, and offers the list's other columns. */
export function showReading({ report, choices, column }: Reading, choose: (column: string) => void): HTMLElement[] {
  const lines = report.map((line) => create('p', line));
  return choices.length ? [...lines, columnPicker(choices, column, choose)] : lines;
}
