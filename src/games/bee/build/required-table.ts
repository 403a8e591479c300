import { toSevenBits } from '../../../asset.ts';
import { listLetters, setOf } from '../rules/letters.ts';
import { Limit } from '../rules/scoring.ts';
import { Code, Layout, Table } from '../rules/word-format.ts';

const MAX_LINE_BYTES = 127;

function encode(core: string, letters: string[]): number[] {
  const bytes = [];
  for (let at = 0; at < core.length; at += 2)
    bytes.push(
      (letters.indexOf(core[at]) << 3) | (at + 1 < core.length ? letters.indexOf(core[at + 1]) : Code.NoLetter),
    );
  return bytes;
}

function linesOf(set: number, records: number[][]): number[] {
  const lines: number[][] = [[]];
  for (const record of records) {
    if (2 + lines[0].length + record.length > MAX_LINE_BYTES) lines.unshift([]);
    lines[0].push(...record);
  }
  return lines.flatMap((line) => [set % 2 ** Table.LineBits, 2 + line.length, ...line]);
}

/** The buckets, entries and groups of `word-format.ts`. `cores` gives the codes of each core's marks. */
export function packRequired(
  cores: Map<string, number[]>,
  spellings: string[][],
  alphabet: string,
): { bytes: number[]; largestGroup: number } {
  const records = new Map<number, number[][]>();
  function add(words: string[], marks: number[]): void {
    const set = setOf(words.join(''), alphabet);
    const letters = listLetters(set, alphabet);
    if (letters.length <= Limit.Letters)
      records.getOrInsert(set, []).push(words.flatMap((word) => [...encode(word, letters), ...marks]));
  }
  for (const [core, marks] of cores) add([core], marks);
  for (const pair of spellings) add(pair, [Code.Spelling]);

  const groups = new Map<number, number[]>();
  for (const [set, ofSet] of [...records].sort(([one], [other]) => one - other))
    groups.getOrInsert(set >> Table.LineBits, []).push(...linesOf(set, ofSet));
  const buckets = Map.groupBy(groups, ([group]) => group % Table.BucketCount);

  const firstEntries: number[] = [];
  const entries: number[][] = [];
  const lines: number[] = [];
  const addEntry = (group: number): number =>
    entries.push([
      ...toSevenBits(group >> Table.TagShift, 2),
      ...toSevenBits(Layout.TableAt + Table.BucketsBytes + (groups.size + 1) * Table.EntryBytes + lines.length, 3),
    ]);
  for (let bucket = 0; bucket <= Table.BucketCount; bucket++) {
    const inBucket = buckets.get(bucket) ?? [];
    if ((inBucket.length + 1) * Table.EntryBytes > Table.BucketBytes) throw new Error('Too many required words');
    firstEntries.push(...toSevenBits(entries.length, 2));
    for (const [group, bytes] of inBucket) {
      addEntry(group);
      lines.push(...bytes);
    }
  }
  addEntry(0);
  const largestGroup = Math.max(...groups.values().map((bytes) => bytes.length));
  return { bytes: firstEntries.concat(entries.flat(), lines), largestGroup };
}
