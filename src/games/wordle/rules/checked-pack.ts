import { type Asset, fromSevenBits, readBytes } from '../../../asset.ts';
import { blockSum, Pack } from './pack-format.ts';

export interface CheckedPack extends Asset {
  /** Checks one more block, and returns whether any are left. */
  sweep(): boolean;
}

/** Checking a whole pack takes the board a second, so each block is checked before its first use, or while idle. */
export default function checkPack(file: Asset, damaged: () => Error): CheckedPack {
  const blocks = file.size / (Pack.BlockBytes + Pack.SumBytes);
  if (!blocks || blocks % 1) throw damaged();
  const sums = readBytes(file, blocks * Pack.BlockBytes, blocks * Pack.SumBytes);
  const checked = new Uint8Array(blocks);
  const words = new Uint16Array(Pack.BlockBytes / 2);
  const bytes = new Uint8Array(words.buffer);
  let swept = 0;

  function check(block: number): void {
    if (checked[block]) return;
    file.read(block * Pack.BlockBytes, bytes);
    if (blockSum(words) !== fromSevenBits(sums, block * Pack.SumBytes, Pack.SumBytes)) throw damaged();
    checked[block] = 1;
  }

  return {
    size: file.size,
    read(offset: number, into: Uint8Array): void {
      for (let block = offset >> 8; swept < blocks && block < blocks && block << 8 < offset + into.length; block++)
        check(block);
      file.read(offset, into);
    },
    sweep(): boolean {
      if (swept < blocks) {
        check(swept);
        swept++;
      }
      return swept < blocks;
    },
  };
}
