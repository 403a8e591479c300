import { type Contents, type Item, itemsIn } from './layout.ts';

/** For the longer offsets in the directory. */
const SLACK_BYTES = 2;

/**
 * Picks what goes to the overflow, to take `excess` bytes off the program, if these games have as much. Their data goes
 * before their code, as the file area is slower, and as data that has not changed need not be installed again.
 */
export function chooseOverflow(contents: Contents, games: string[], excess: number): Set<Item> {
  const isCode = (item: Item): number => +contents.chunks.includes(item);
  const candidates = itemsIn({ ...contents, boardAssets: new Map() })
    .filter(({ game }) => games.includes(game as string))
    .sort((one, other) => isCode(one) - isCode(other) || other.bytes.length - one.bytes.length);
  const chosen = new Set<Item>();
  for (const item of candidates) {
    if (excess <= 0) break;
    chosen.add(item);
    excess -= item.bytes.length - SLACK_BYTES;
  }
  return chosen;
}
