import type { Bee } from '../../src/games/bee/rules/bee.ts';
import { findsOf } from '../../src/games/bee/rules/finds.ts';
import { countHints, hintAxes, noHints, twoLetterStarts } from '../../src/games/bee/rules/hints.ts';
import { KEY_PLACE } from '../../src/games/bee/rules/letters.ts';
import { goalText, inFull, rankName } from '../../src/games/bee/text.ts';
import type { Row } from '../../src/shell/pager.ts';
import type { Terminal } from './terminal.ts';

const wrap = (items: string[], gap: string): string[] =>
  items
    .join('\0')
    .match(/[^\0].{0,68}(?=\0|$)/g)
    ?.map((line) => line.replaceAll('\0', gap)) ?? [];

/** Turns the Bee's own letter codes into what people write. */
export type Writer = (letters: string) => string;

export const wordLines = (words: string[], write: Writer): string[] => wrap(words.toSorted().map(write), ' ');

export const tableLines = (rows: Row[]): string[] => rows.map(([name, figure]) => `  ${name.padEnd(12)} ${figure}`);

export function boardText(bee: Bee, arranged: string, write: Writer, { colours }: Terminal): string {
  const capitals = write(arranged).toUpperCase();
  const [a, b, c, , e, f, g] = capitals;
  const key = colours.bold(colours.yellow(`[${capitals[KEY_PLACE]}]`));
  return [
    '',
    `    ${a}   ${b}`,
    `  ${c}  ${key}  ${e}`,
    `    ${f}   ${g}`,
    '',
    `Found: ${bee.count} (${bee.total - bee.count} left)`,
    `Score: ${bee.score}`,
    `Rank: ${rankName(bee.rank)}`,
    inFull(goalText(bee)),
    ...wordLines(findsOf(bee, false), write),
    ...(bee.bonus ? ['Bonus words, which score but are not needed for Queen Bee:'] : []),
    ...wordLines(findsOf(bee, true), write),
  ].join('\n');
}

export function answersText(bee: Bee, missing: string[], write: Writer): string {
  const words = [...findsOf(bee, false).map((word) => `${word}*`), ...missing];
  return [`Answers to ${write(bee.code)}, with your finds starred:`, ...wordLines(words, write)].join('\n');
}

export function gridText(missing: string[], code: string, write: Writer): string {
  const counts = countHints(noHints(), missing, code);
  const { letters, lengths } = hintAxes(counts, code);
  const row = (label: string, cells: (string | number | undefined)[]): string =>
    label.padEnd(3) + cells.map((cell) => String(cell ?? '-').padStart(4)).join('');
  const cellsOf = (letter: string): number[] => lengths.map((length) => counts.grid[letter + length]);
  return [
    row('', [...lengths, 'All']),
    ...letters.map((letter) => row(write(letter).toUpperCase(), [...cellsOf(letter), counts.grid[letter]])),
    row('All', [...cellsOf(''), counts.total]),
    '',
    ...wrap(
      twoLetterStarts(counts).map(([start, count]) => `${write(start).toUpperCase()} ${count}`),
      '  ',
    ),
    // A bonus word may be a pangram too, so it never says that none is left.
    ...(counts.pangrams ? [`Pangrams left: ${counts.pangrams}`] : []),
  ].join('\n');
}
