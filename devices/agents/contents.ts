import { textOf } from '../../src/asset.ts';
import { type GIFT_SECTORS, gift, openRecord, Place } from '../kaluma/records.ts';
import { kaluma } from '../kaluma/runtime.ts';
import { send } from './usb.ts';

// Only reads.
export default {
  files: (): string[] => kaluma.require('fs').readdir('/'),
  hasMeanings: (): boolean => !!openRecord(Place.Meanings),
  /** Sends each of these fields, and returns their lengths. */
  sendGift: (fields: (keyof typeof GIFT_SECTORS)[]): number[] =>
    fields.map((field) => {
      const record = gift(field);
      const text = record && record.size ? textOf(record) : '';
      send(text);
      return text.length;
    }),
};
