import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { isRefusal, refusal } from '../../src/refusal.ts';

/** Runs `work`, and words a refusal or a failed system call as a refusal that names the file. */
export function aboutFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (isRefusal(error)) throw refusal(`${path}: ${error.message}`);
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? refusal(`${path}: ${reason}.`) : error;
  }
}

/** Never reads past the limit, so a huge file or an endless pipe is refused at once. */
function readAtMost(path: string, limit: number): Buffer {
  const bytes = Buffer.alloc(limit + 1);
  const file = openSync(path, 'r');
  try {
    for (let size = 0; size <= limit; ) {
      const count = readSync(file, bytes, size, bytes.length - size, null);
      if (!count) return bytes.subarray(0, size);
      size += count;
    }
  } finally {
    closeSync(file);
  }
  throw refusal(`This file is larger than the limit of ${limit / 1024} KB.`);
}

export function readUserFile<Value>(path: string, limit: number, parse: (bytes: Buffer) => Value): Value {
  return aboutFile(path, () => parse(readAtMost(path, limit)));
}

export function readUserText<Value>(path: string, limit: number, parse: (text: string) => Value): Value {
  return readUserFile(path, limit, (bytes) => {
    let text: string;
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      throw refusal('This is not UTF-8 text. Save it as UTF-8.');
    }
    return parse(text);
  });
}
