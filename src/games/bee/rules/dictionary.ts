import { type Asset, fromSevenBits, readBytes } from '../../../asset.ts';
import { BUCKET_ENTRY_BYTES, HEADER_BYTES, Header } from './word-format.ts';

/** The packed words, which stay in flash. @internal */
export interface Dictionary {
  read: Asset['read'];
  /** Changes when the required words do. */
  stamp: number;
  /** By `Header`. */
  header: number[];
  /** Holds one bucket at a time. */
  bucket: Uint8Array;
  bucketEnds: Uint8Array;
}

export function openDictionary(asset: Asset): Dictionary {
  const bytes = readBytes(asset, 0, HEADER_BYTES);
  const header: number[] = [];
  for (let at = 0; at < HEADER_BYTES; at += 3) header.push(fromSevenBits(bytes, at, 3));
  return {
    read: asset.read,
    stamp: header[Header.Stamp],
    header,
    bucket: new Uint8Array(header[Header.LargestBucket]),
    bucketEnds: new Uint8Array(2 * BUCKET_ENTRY_BYTES),
  };
}
