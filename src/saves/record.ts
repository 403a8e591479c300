import { checksum } from '../checksum.ts';

/** A record is one line of text, `key|version|resume|note|json`. */
export const enum Field {
  Key,
  Version,
  Resume,
  Note,
  Json,
}

export function recordText(key: string, version: number, value: unknown, note = '', resume = false): string {
  return `${key}|${version}|${+resume}|${note}|${JSON.stringify(value)}`;
}

/** The value of a record, whose JSON may hold bars of its own. */
export function recordValue<Value>(text: string): Value {
  return JSON.parse(text.slice(text.split('|', Field.Json).join('|').length + 1));
}

/** In flash the text follows its length and checksum (four bytes each, little-endian), padded with zeros. */
export const FRAME_BYTES = 8;

export const framedLength = (textBytes: number): number => (FRAME_BYTES + textBytes + 3) & ~3;

const frameOf = (record: Uint8Array): Uint32Array => new Uint32Array(record.buffer, 0, 2);

function sumOf(record: Uint8Array): number {
  return (checksum(new Uint16Array(record.buffer), FRAME_BYTES / 2, record.length >> 1) ^ frameOf(record)[0]) >>> 0;
}

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

export function frame(bytes: Uint8Array): Uint8Array {
  const record = new Uint8Array(framedLength(bytes.length));
  record.set(bytes, FRAME_BYTES);
  const header = frameOf(record);
  header[0] = bytes.length;
  header[1] = sumOf(record);
  return record;
}

export const isWhole = (record: Uint8Array): boolean => frameOf(record)[1] === sumOf(record);

/** The record's text, less its first `skip` bytes. */
export function unframe(record: Uint8Array, skip = 0): string {
  return new TextDecoder().decode(new Uint8Array(record.buffer, FRAME_BYTES + skip, frameOf(record)[0] - skip));
}
