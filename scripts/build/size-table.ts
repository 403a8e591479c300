import { type Item, sizeOfAll } from './layout.ts';

export const kilobytes = (bytes: number): string => `${(bytes / 1024).toFixed(1).padStart(7)} KB`;

export const sizeTable = (sizes: Map<string, number>): string =>
  [...sizes]
    .sort((one, other) => other[1] - one[1])
    .map(([name, size]) => `${kilobytes(size)}  ${name}`)
    .join('\n');

/** Adds up the items by the row that each belongs in. What is left of `total` goes in the row `rest`. */
export function sizesBy(
  rowOf: (item: Item) => string | undefined,
  items: Item[],
  total: number,
  rest: string,
): Map<string, number> {
  const listed = items.filter(rowOf);
  const rows = [...Map.groupBy(listed, rowOf)].map(([row, members]) => [row as string, sizeOfAll(members)] as const);
  return new Map([...rows, [rest, total - sizeOfAll(listed)]]);
}
