import { countHints, hintAxes, noHints, twoLetterStarts } from '../../src/games/bee/hints.ts';
import { type Bee, wordsIn } from '../../src/games/bee/puzzle.ts';
import { RANK_NAMES, rankOf } from '../../src/games/bee/rules.ts';
import { KEY_PLACE } from '../../src/games/bee/shuffle.ts';
import type { Terminal } from './terminal.ts';

const wrap = (items: string[], gap: string): string[] =>
  items
    .join('\0')
    .match(/[^\0].{0,68}(?=\0|$)/g)
    ?.map((line) => line.replaceAll('\0', gap)) ?? [];

export const wordLines = (words: string[]): string[] => wrap([...words].sort(), ' ');

export function boardText(bee: Bee, arranged: string, { colours }: Terminal): string {
  const [a, b, c, , e, f, g] = arranged.toUpperCase();
  const key = colours.bold(colours.yellow(`[${arranged[KEY_PLACE].toUpperCase()}]`));
  const bonus = wordsIn(bee.bonus);
  return [
    '',
    `    ${a}   ${b}`,
    `  ${c}  ${key}  ${e}`,
    `    ${f}   ${g}`,
    '',
    `Found: ${bee.count} (${bee.total - bee.count} left)`,
    `Score: ${bee.score}`,
    `Rank: ${RANK_NAMES[rankOf(bee.score, bee.points)]}`,
    ...wordLines(wordsIn(bee.found)),
    ...(bonus.length ? ['Bonus:', ...wordLines(bonus)] : []),
  ].join('\n');
}

export function gridText(missing: string[], code: string): string {
  const counts = countHints(noHints(), missing);
  const { letters, lengths } = hintAxes(counts, code);
  const row = (label: string, cells: (string | number | undefined)[]): string =>
    label.padEnd(3) + cells.map((cell) => String(cell ?? '-').padStart(4)).join('');
  const cellsOf = (letter: string): number[] => lengths.map((length) => counts.grid[letter + length]);
  return [
    row('', [...lengths, 'All']),
    ...letters.map((letter) => row(letter.toUpperCase(), [...cellsOf(letter), counts.grid[letter]])),
    row('All', [...cellsOf(''), counts.total]),
    '',
    ...wrap(twoLetterStarts(counts), '  '),
  ].join('\n');
}
