import type { Board } from '../../devices/boards/board.ts';
import { BUDGETS } from './budgets.ts';
import type { Results, Target } from './stopwatch.ts';

export const median = (values: number[]): number => [...values].sort((one, other) => one - other)[values.length >> 1];

const figure = (value: number): string => value.toFixed(value < 1 ? 2 : value < 100 ? 1 : 0);

/** A Markdown table. */
export function report(results: Results, board?: Board): string {
  const rows = [...results].map(([name, { target, samples }]) => {
    const goal: Target = board?.screen.height === 135 && name in BUDGETS ? { worst: BUDGETS[name] } : target;
    const [middle, worst] = [median(samples), samples.reduce((most, sample) => Math.max(most, sample))];
    const goals = [goal.median && `${goal.median} median`, goal.worst].filter(Boolean).join(', ');
    const missed = middle > (goal.median ?? Infinity) || worst > (goal.worst ?? Infinity);
    const label = `${name}${target.unit ? ` (${target.unit})` : ''}`;
    return [
      label,
      samples.length,
      figure(middle),
      figure(worst),
      `${goals}${missed ? ' OVER' : ''}`,
      target.peer ?? '',
    ];
  });
  const header = [`${board?.id ?? 'This computer'}, ms`, 'Runs', 'Median', 'Worst', 'Budget', 'Peer'];
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => String(row[column]).length)));
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}
