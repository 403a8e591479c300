import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { Board } from '../../devices/boards/board.ts';
import { screenshot } from '../../devices/virtual/screenshot.ts';
import type { Edition } from '../../src/edition.ts';
import { contactSheets, type Shot } from '../pictures/contact-sheet.ts';
import { partsToProofread, proofread } from '../pictures/proofread.ts';

/** Prints each fault once for each board and size of text, and writes the screens to `folder`. Returns their count. */
export async function checkEdition(edition: Edition, boards: Board[], folder: string): Promise<number> {
  const parts = await partsToProofread(edition);
  mkdirSync(folder, { recursive: true });
  let count = 0;
  for (const board of boards) {
    console.log(board.id);
    for (const largeText of [false, true]) {
      const name = `${edition}_${board.id}${largeText ? '_large' : ''}`;
      const shots: (Shot & { screen: string })[] = [];
      const firstSeen = new Map<string, number>();
      await proofread(board, parts, { largeText }, (screen, faults, panel) => {
        for (const fault of faults) firstSeen.getOrInsert(fault, shots.length);
        shots.push({ screen, image: PNG.sync.read(screenshot(panel, 1)), isFaulty: faults.length > 0 });
      });
      const { sheets, columns, perSheet } = contactSheets(shots);
      const sheetName = (number: number): string => `${name}_${number + 1}.png`;
      for (const [number, sheet] of sheets.entries()) writeFileSync(join(folder, sheetName(number)), sheet);
      for (const [fault, index] of firstSeen) {
        const [row, column] = [Math.floor((index % perSheet) / columns) + 1, (index % columns) + 1];
        console.log(
          `  ${fault} (${shots[index].screen}: ${sheetName(Math.floor(index / perSheet))}, row ${row}, column ${column})`,
        );
      }
      count += firstSeen.size;
    }
  }
  console.log(`${count} faults. The screens are in ${folder}.`);
  return count;
}
