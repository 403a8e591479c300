import { Geometry, type SaveFlash } from '../../src/saves/journal.ts';
import { kaluma } from './runtime.ts';

const ERASE = 6;
const CHUNK_BYTES = 1024;

/**
 * The last 192 KB of the 1008 KB that Kaluma reserves for itself and only half fills. Neither reflashing, nor
 * littlefs formatting itself, nor `storage` compacting reaches here.
 */
export function openSaveFlash(): SaveFlash {
  const flash = new (kaluma.require('flash').Flash)(-Geometry.Sectors, Geometry.Sectors);
  const { btoa } = kaluma;
  return {
    read: (address, into) => flash.read(0, into, address),
    write: (address, pages) => flash.write(0, pages, address),
    erase(sector: number): void {
      flash.ioctl(ERASE, sector);
    },
    isBlank(sector: number): boolean {
      // In base64, erased bytes are slashes, and comparing text is native: a loop would take twenty times as long.
      const chunk = new Uint8Array(CHUNK_BYTES);
      const blank = `${'/////'.repeat(273)}w==`;
      for (let offset = 0; offset < Geometry.SectorBytes; offset += CHUNK_BYTES) {
        flash.read(sector, chunk, offset);
        if (btoa(chunk) !== blank) return false;
      }
      return true;
    },
  };
}
