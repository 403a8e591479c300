import type { HashedAsset } from '../../src/asset.ts';
import { type Flash, kaluma } from './runtime.ts';

/**
 * The sectors where records start, counted from the start of flash. A UF2 can write these without knowing what the
 * board holds, which it cannot do to a file in littlefs.
 */
export const enum Place {
  /** Just past the room for Kaluma itself. */
  Meanings = 128,
  /** Just past the room for the meanings: two more fields of the gift. */
  GiftAnnex = 201,
  /** Just below the saves. */
  Inbox = 203,
  /** Kaluma's `storage`, which nothing else uses: the gift's first four fields. */
  Gift = 252,
}

/** A sector for each field, as a UF2 can only replace whole sectors, and must leave the fields that it does not name. */
export const GIFT_SECTORS = {
  owner: Place.Gift,
  greeting: Place.Gift + 1,
  words: Place.Gift + 2,
  firstBee: Place.Gift + 3,
  firstSettings: Place.GiftAnnex,
  firstDate: Place.GiftAnnex + 1,
};

/**
 * A record starts with three numbers of four bytes: `Magic`, its content's size, and a hash. The same three follow the
 * content, so one that is half written, or partly written over, is not found.
 */
export const enum Frame {
  /** "HVR1". */
  Magic = 0x31525648,
  Bytes = 12,
}

/** Its sector 0 is the start of flash. */
export const wholeFlash = (): Flash => new (kaluma.require('flash').Flash)(-Place.Gift, 1);

export function openRecord(sector: number): HashedAsset | undefined {
  const flash = wholeFlash();
  const frame = new Int32Array(Frame.Bytes / 4);
  const bytes = new Uint8Array(frame.buffer);
  flash.read(sector, bytes, 0);
  const size = frame[1];
  const hash = frame[2];
  if (frame[0] !== Frame.Magic || size >> 19) return undefined;
  flash.read(sector, bytes, Frame.Bytes + size);
  if (frame[0] !== Frame.Magic || frame[2] !== hash) return undefined;
  return { size, hash, read: (offset, into) => flash.read(sector, into, Frame.Bytes + offset) };
}

export const gift = (field: keyof typeof GIFT_SECTORS): HashedAsset | undefined => openRecord(GIFT_SECTORS[field]);
