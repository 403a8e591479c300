import { fnv1a } from '../../src/fnv.ts';
import { toCodes } from '../../src/games/bee/build/lists.ts';
import type { Gift } from '../../src/gift.ts';
import { toBytes } from '../../src/huffman.ts';
import { Frame, GIFT_SECTORS, Place } from '../kaluma/records.ts';
import { type FlashChip, SECTOR_BYTES } from '../virtual/flash-chip.ts';
import { storedWords } from './bee-words.ts';

/** Bytes for flash, from the start of a sector. */
export type Stretch = [offset: number, bytes: Uint8Array];

/** What goes in flash beside the program. Whatever is left out stays as the board has it. */
export interface Extras {
  meanings?: Uint8Array;
  gift?: Partial<Gift>;
}

/** Frames a record as `devices/kaluma/records.ts` describes. */
export function framed(content: Uint8Array): Uint8Array {
  const frame = [Frame.Magic, content.length, fnv1a(content)].flatMap((value) => toBytes(value, 4));
  const record = new Uint8Array(content.length + 2 * Frame.Bytes);
  record.set(frame);
  record.set(content, Frame.Bytes);
  record.set(frame, Frame.Bytes + content.length);
  return record;
}

export function recordsOf({ meanings, gift = {} }: Extras): Stretch[] {
  const records: Stretch[] = [];
  const add = (sector: number, sectors: number, content: Uint8Array): void => {
    const record = framed(content);
    if (record.length > sectors * SECTOR_BYTES) throw new Error(`The record at sector ${sector} has outgrown its room`);
    records.push([sector * SECTOR_BYTES, record]);
  };
  if (meanings) add(Place.Meanings, Place.GiftAnnex - Place.Meanings, meanings);
  const { words, firstBee } = gift;
  const stored = { ...gift, words: words && storedWords(words.split(' ')), firstBee: firstBee && toCodes(firstBee) };
  for (const [field, sector] of Object.entries(GIFT_SECTORS)) {
    const text = stored[field as keyof Gift];
    if (text !== undefined) add(sector, 1, new TextEncoder().encode(text));
  }
  return records;
}

/** Leaves a virtual handheld's flash as an install would. */
export function storeRecords(flash: FlashChip, extras: Extras): void {
  for (const [offset, bytes] of recordsOf(extras)) flash.bytes.set(bytes, offset);
}
