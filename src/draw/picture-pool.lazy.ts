import { ScreenSize } from './sizes.ts';

/** Holds pictures outside the JavaScript heap, as far as there is room. */
export interface PicturePool {
  /** Returns a copy. */
  keep(source: Uint8Array): Uint8Array;
  /** Gives up every picture. */
  release(): void;
  /** Allocates the blocks that `keep` has not needed yet. Each takes two large gaps in the heap for a moment. */
  reserve(): void;
}

export function createPicturePool(size: ScreenSize, allocateOffHeap: (bytes: number) => Uint8Array): PicturePool {
  // A block holds the largest tile that any game caches, which is a cell of the Bee's hive, and there are no more blocks
  // than a game fills. The REPL's history needs this memory too, and small blocks still find room after `.load`.
  const blockBytes = size === ScreenSize.Small ? 2592 : 4236;
  const blockCount = 4;
  // Blocks are reused, never freed: that memory borders the stack, and no garbage collection watches it.
  const blocks: Uint8Array[] = [];
  let block = 0;
  let used = 0;

  return {
    keep(source: Uint8Array): Uint8Array {
      const { length } = source;
      if (used + length > blockBytes) {
        block++;
        used = 0;
      }
      const fits = block < blockCount && length <= blockBytes;
      if (fits && !blocks[block]) blocks[block] = allocateOffHeap(blockBytes);
      const pixels = fits ? blocks[block].subarray(used, used + length) : new Uint8Array(length);
      used += length;
      pixels.set(source);
      return pixels;
    },
    release(): void {
      block = used = 0;
    },
    reserve(): void {
      while (blocks.length < blockCount) blocks.push(allocateOffHeap(blockBytes));
    },
  };
}
