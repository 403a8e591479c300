import { sumsOf } from '../agents/protocol.ts';
import { type Extras, recordsOf } from '../flash-image/records.ts';
import { KALUMA_URL } from '../flash-image/runtime.ts';
import { wholeSectors } from '../flash-image/uf2.ts';
import { SECTOR_BYTES } from '../virtual/flash-chip.ts';
import type { Call } from './agent-client.ts';
import { failure } from './failure.ts';
import type { Files } from './packs.ts';
import type { Report } from './report.ts';

export interface RecordPlan {
  label: string;
  sectors: [sector: number, bytes: Uint8Array][];
}

/** The sectors of the meanings and of the gift that differ from the board's. It changes nothing. */
export async function planRecords(call: Call<Files>, { meanings, gift }: Extras): Promise<RecordPlan[]> {
  const plans: RecordPlan[] = [];
  for (const [label, extras] of [
    ['meanings', { meanings }],
    ['gift', { gift }],
  ] as const) {
    const sectors: RecordPlan['sectors'] = [];
    for (const [offset, record] of recordsOf(extras)) {
      if ((await call('runtimeBytes', [])) > offset) {
        throw failure(
          'wrong-kaluma',
          `This build of Kaluma reaches into the flash for the ${label}. Give --no-meanings, or install ${KALUMA_URL}.`,
        );
      }
      const [first, bytes] = [offset / SECTOR_BYTES, wholeSectors(record)];
      const held = await call('sectorSums', [first, bytes.length / SECTOR_BYTES]);
      for (const [at, sum] of sumsOf(bytes).entries()) {
        if (sum !== held[at]) sectors.push([first + at, bytes.subarray(at * SECTOR_BYTES, (at + 1) * SECTOR_BYTES)]);
      }
    }
    if (sectors.length) plans.push({ label, sectors });
  }
  return plans;
}

/** A record's two ends agree only once its last sector is written, so a cut leaves none, and never a wrong one. */
export async function applyRecords(call: Call<Files>, plans: RecordPlan[], report: Report): Promise<void> {
  for (const { label, sectors } of plans) {
    await report.transfer(label, sectors.length * SECTOR_BYTES, async (onProgress) => {
      for (const [index, [sector, bytes]] of sectors.entries()) {
        const [sum] = await call('writeSector', [sector], bytes);
        if (sum !== sumsOf(bytes)[0]) throw failure('spoilt', `The ${label} did not read back as sent. Flash again.`);
        onProgress((index + 1) * SECTOR_BYTES);
      }
    });
  }
}
