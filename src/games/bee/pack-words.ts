import { toSevenBits } from '../../asset.ts';
import { bitOf, lettersOf, setOf } from './letter-set.ts';
import { Limit } from './rules.ts';
import { Code, Header, Layout, sieveBit } from './word-format.ts';

const MAX_LINE_BYTES = 127;
const SETS_PER_BUCKET = 2.5;

/** Shortest first, so a puzzle's buzzword is its shortest pangram. */
function groupBySet(words: string[]): Map<number, string[]> {
  const groups = new Map<number, string[]>();
  for (const word of [...words].sort((one, other) => one.length - other.length || (one < other ? -1 : 1))) {
    const set = setOf(word);
    if (!groups.has(set)) groups.set(set, []);
    groups.get(set)?.push(word);
  }
  return groups;
}

function encode(word: string, letters: string): number[] {
  const bytes = [];
  for (let at = 0; at < word.length; at += 2) {
    const second = at + 1 < word.length ? letters.indexOf(word[at + 1]) : Code.NoLetter;
    bytes.push((letters.indexOf(word[at]) << 3) | second | (at + 2 >= word.length ? Code.Last : 0));
  }
  return bytes;
}

function linesOf(set: number, required: string[], bonus: string[]): number[] {
  const letters = lettersOf(set);
  const lines: number[][] = [[]];
  required.concat(bonus).forEach((word, index) => {
    const bytes = encode(word, letters);
    if (lines[lines.length - 1].length + bytes.length >= MAX_LINE_BYTES) lines.push([]);
    const line = lines[lines.length - 1];
    if (index >= required.length && !line.includes(Code.Bonus)) line.push(Code.Bonus);
    line.push(...bytes);
  });
  return lines.flatMap((line) => [...toSevenBits(set >> Layout.TagShift, 2), line.length, ...line]);
}

function primeFrom(start: number): number {
  for (let divisor = 2; divisor * divisor <= start; divisor++) if (start % divisor === 0) return primeFrom(start + 1);
  return start;
}

/** Packs the two tiers as `word-format.ts` describes, leaving out words that fit no puzzle. */
export function packWords(requiredWords: string[], bonusWords: string[]): Uint8Array {
  const [required, bonus] = [groupBySet(requiredWords), groupBySet(bonusWords)];
  const playable = new Set<number>();
  const puzzleSets: number[] = [];
  for (const whole of required.keys()) {
    const letters = lettersOf(whole);
    if (letters.length !== Limit.Letters) continue;
    const counts = Array<number>(Limit.Letters).fill(0);
    const keyBits = counts.map((_, key) => bitOf(letters, key));
    for (let set = whole; set; set = (set - 1) & whole) {
      const words = required.get(set);
      if (words || bonus.has(set)) playable.add(set);
      for (let key = 0; words && key < Limit.Letters; key++) if (set & keyBits[key]) counts[key] += words.length;
    }
    const keys = counts.reduce(
      (bits, count, key) => bits | (+(count >= Limit.FewestWords && count <= Limit.MostWords) << key),
      0,
    );
    if (keys) puzzleSets.push(...toSevenBits(whole, 4), keys);
  }

  const bucketCount = primeFrom(Math.max(2 ** Layout.TagShift, Math.ceil(playable.size / SETS_PER_BUCKET)));
  const buckets = Array.from({ length: bucketCount }, (): number[] => []);
  for (const set of playable)
    buckets[set % bucketCount].push(...linesOf(set, required.get(set) ?? [], bonus.get(set) ?? []));
  const offsets = [Header.Bytes + puzzleSets.length + Layout.BucketEntryBytes * (bucketCount + 1)];
  for (const bucket of buckets) offsets.push(offsets[offsets.length - 1] + bucket.length);
  const sieves = Array<number>(bucketCount + 1).fill(0);
  for (const set of playable) if (required.has(set)) sieves[set % bucketCount] |= sieveBit(set);
  const table = offsets.flatMap((offset, bucket) => [...toSevenBits(offset, 3), sieves[bucket]]);
  const lines = buckets.flat();
  const header = [
    bucketCount,
    buckets.reduce((largest, bucket) => Math.max(largest, bucket.length), 0),
    puzzleSets.length / Layout.PuzzleSetBytes,
    lines.reduce((stamp, byte) => (stamp * 131 + byte) % 2_097_143, 0),
  ];
  const threeBytes = (values: number[]): number[] => values.flatMap((value) => toSevenBits(value, 3));
  return Uint8Array.from(threeBytes(header).concat(puzzleSets, table, lines));
}
