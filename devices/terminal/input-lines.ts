import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { refusal } from '../../src/refusal.ts';

const LONGEST_LINE = 10_000;

/** Prompts for each line, until Ctrl+C or Ctrl+D. */
export async function* typedLines(input: Readable, output: Writable): AsyncIterable<string> {
  using reader = createInterface({ input, output });
  // Lines that were typed ahead still come after the reader has closed, when it can no longer prompt.
  let open = true;
  reader.once('close', () => {
    open = false;
  });
  reader.prompt();
  for await (const line of reader) {
    yield line;
    if (open) reader.prompt();
  }
}

/** Unlike `readline`, this refuses an endless line before it has filled the memory. */
export async function* pipedLines(input: Readable): AsyncIterable<string> {
  let unfinished = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const lines = (unfinished + chunk).split(/[\r\n]/);
    for (const [index, line] of lines.entries()) {
      if (line.length > LONGEST_LINE) throw refusal(`A line of input has more than ${LONGEST_LINE} characters.`);
      if (index < lines.length - 1) yield line;
      else unfinished = line;
    }
  }
  yield unfinished;
}
