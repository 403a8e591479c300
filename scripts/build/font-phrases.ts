// A font's base64 repeats itself, so it can be flashed with $1 to $9 in the places of its nine most rewarding phrases.

const PHRASE_COUNT = 9;
const [SHORTEST, LONGEST] = [4, 48];
const REFERENCE = '$1'.length;

/** A phrase must not start inside an earlier one's reference. */
const replace = (text: string, phrase: string, number: number): string =>
  text.replace(new RegExp(`(?<!\\$)${RegExp.escape(phrase)}`, 'g'), () => `$${number}`);

/** `phrases` has a space between each two. `fontLoader` puts them back. */
export const shorten = (text: string, phrases: string): string =>
  phrases.split(' ').reduce((short, phrase, index) => replace(short, phrase, index + 1), text);

function bestPhrase(text: string): string {
  const uses = new Map<string, { count: number; end: number }>();
  for (const { 0: run, index } of text.matchAll(/(?<!\$)[\w+/]+/g)) {
    for (let start = 0; start < run.length; start++) {
      for (let end = start + SHORTEST; end <= Math.min(run.length, start + LONGEST); end++) {
        const use = uses.getOrInsert(run.slice(start, end), { count: 0, end: 0 });
        if (index + start >= use.end) Object.assign(use, { count: use.count + 1, end: index + end });
      }
    }
  }
  const saving = ([{ length }, { count }]: [string, { count: number }]): number =>
    count * (length - REFERENCE) - length;
  return uses.entries().reduce((best, other) => (saving(other) > saving(best) ? other : best))[0];
}

/** Too slow for a build, so a font is committed with its phrases. */
export function findPhrases(text: string): string {
  const phrases: string[] = [];
  while (phrases.length < PHRASE_COUNT) {
    const phrase = bestPhrase(text);
    text = replace(text, phrase, phrases.push(phrase));
  }
  return phrases.join(' ');
}
