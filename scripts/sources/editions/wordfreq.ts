import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';

// Required, not imported, so that the project type-checks without this folder's packages.
const { decode } = createRequire(import.meta.url)('@msgpack/msgpack') as { decode(bytes: Uint8Array): unknown };

/** How often each word comes in a billion. Words are in small letters, names too, and have ss for ß. */
export function readFrequencies(code: string): Map<string, number> {
  const folder = process.env.WORDFREQ;
  if (!folder) throw new Error('Set WORDFREQ to the folder that holds wordfreq. See docs/edition-words.md.');
  // After a header, row N has the words that are N hundredths of a power of ten below certainty.
  const [, ...rows] = decode(gunzipSync(readFileSync(`${folder}/data/large_${code}.msgpack.gz`))) as string[][];
  return new Map(rows.flatMap((words, row) => words.map((word) => [word, 10 ** (9 - row / 100)])));
}
